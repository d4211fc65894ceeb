evocard_library(cardplay_inspection PUBLIC evocard::report evocard::tournament
                PRIVATE evocard::cardplay_evolution)
evocard_embed(evocard_cardplay_inspection policy_pages pages/policy.css pages/policy.js)
