evocard_library(cardplay_inspection PUBLIC evocard::cardplay_evolution)
evocard_embed(evocard_cardplay_inspection policy_pages
              pages/front.js pages/policy.css pages/policy.js pages/policy.py.in)
