using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using SabberStoneBasicAI.PartialObservation;
using SabberStoneCore.Enums;
using SabberStoneCore.Model;
using SabberStoneCore.Model.Entities;
using SabberStoneCore.Tasks.PlayerTasks;

namespace SabberStoneBasicAI.AIAgents.Evocard;

/// <summary>
/// Lets <c>evocard agent</c> play in the Hearthstone AI Competition's framework. Each game has its own
/// process, which reads a position and its legal moves as one line of JSON and answers with a move.
/// </summary>
sealed class EvocardAgent : AbstractAgent
{
    /// <summary>The program did not start, died, hung or answered with an illegal move.</summary>
    sealed class ForfeitException(string message) : Exception(message);

    const string Hidden = "?";
    const string BearTrap = "AT_060";
    const string SpiritClaws = "KAR_063";

    // The protocol numbers Choose One options as the card's text does; SabberStone has these the other way round.
    static readonly HashSet<string> ReversedOptions = ["EX1_160", "EX1_178", "NEW1_007"];
    static readonly TimeSpan AnswerLimit = TimeSpan.FromSeconds(30);
    static readonly TimeSpan ExitLimit = TimeSpan.FromSeconds(1);

    readonly ProcessStartInfo command;
    Process process;
    bool hasForfeited;
    JsonNode lastPosition;
    readonly HashSet<string> triedHere = [];

    /// <summary>The framework's tournaments use this constructor, so the settings come from the environment.</summary>
    public EvocardAgent()
        : this(Environment.GetEnvironmentVariable("EVOCARD_PROGRAM") ?? "evocard", "agent",
               Environment.GetEnvironmentVariable("EVOCARD_AGENT") ?? "mcts:ms=100")
    {
    }

    public EvocardAgent(string program, params string[] arguments)
    {
        command = new(program, arguments) { RedirectStandardInput = true, RedirectStandardOutput = true };
    }

    public override void InitializeAgent()
    {
    }

    public override void InitializeGame()
    {
        Stop(); // The framework skips FinalizeGame after a game in which it threw.
        lastPosition = null;
        hasForfeited = false;
    }

    /// <summary>
    /// A forfeit concedes the game, since an exception would end a Release build's whole round robin.
    /// </summary>
    public override PlayerTask GetMove(POGame game)
    {
        try
        {
            if (!hasForfeited)
                return ProgramsMove(game);
        }
        catch (ForfeitException forfeit)
        {
            hasForfeited = true;
            Console.Error.WriteLine($"evocard forfeits the game: {forfeit.Message}");
        }
        Controller me = game.CurrentPlayer;
        // The framework starts the first turn whatever the mulligan's answer is.
        return InMulligan(me) ? ChooseTask.Mulligan(me, [.. me.Choice.Choices]) : ConcedeTask.Any(me);
    }

    PlayerTask ProgramsMove(POGame game)
    {
        Dictionary<string, PlayerTask> answers = Answers(game.CurrentPlayer);
        JsonNode position = Position(game);
        // SabberStone goes on offering some moves that it ignores, and trying them again would never end.
        if (!JsonNode.DeepEquals(position, lastPosition))
            triedHere.Clear();
        lastPosition = position;
        IEnumerable<string> legal = answers.Keys.Where(move => !move.Contains('@')).Except(triedHere).Order(StringComparer.Ordinal);
        string answer = Ask(new JsonObject { ["position"] = position, ["legal"] = Strings(legal) });
        triedHere.Add(Regex.Replace(answer, @" @\d+", ""));
        return answers.GetValueOrDefault(answer) ?? throw Forfeit($"answered \"{answer}\", which is not legal");
    }

    public override void FinalizeGame() => Stop();

    public override void FinalizeAgent() => Stop();

    // The process

    string Ask(JsonObject request)
    {
        try
        {
            process ??= Process.Start(command);
        }
        catch (Win32Exception error)
        {
            throw new ForfeitException(error.Message);
        }
        Task<string> answer = Task.Run(() =>
        {
            try
            {
                process.StandardInput.Write(request.ToJsonString() + '\n');
                return process.StandardOutput.ReadLine();
            }
            catch (IOException)
            {
                return null;
            }
        });
        if (!answer.Wait(AnswerLimit))
            throw Forfeit($"gave no answer in {AnswerLimit.TotalSeconds} seconds");
        return answer.Result?.Trim() ?? throw Forfeit("ended without an answer");
    }

    ForfeitException Forfeit(string cause)
    {
        Release();
        return new ForfeitException($"{command.FileName} {cause}");
    }

    void Stop()
    {
        process?.StandardInput.Close();
        process?.WaitForExit(ExitLimit);
        Release();
    }

    void Release()
    {
        process?.Kill(entireProcessTree: true);
        process?.Dispose();
        process = null;
    }

    // Moves

    /// <summary>Every answer that the program may give, with and without a board slot.</summary>
    static Dictionary<string, PlayerTask> Answers(Controller me)
    {
        var answers = new Dictionary<string, PlayerTask>();
        foreach (PlayerTask task in me.Options())
        {
            if (task is PlayCardTask { Source.Card.Id: BearTrap })
                continue; // SabberStone offers the card but throws when it is played.
            if (task is PlayCardTask { Source: Minion } play)
            {
                answers[Play(me, play, $" @{play.ZonePosition}")] = play;
                if (play.ZonePosition != me.BoardZone.Count)
                    continue; // A move without a slot means the far right.
            }
            answers.TryAdd(Move(me, task), task);
        }
        return answers;
    }

    static string Move(Controller me, PlayerTask task) => task switch
    {
        EndTurnTask => "end",
        HeroPowerTask => "power" + Target(me, task),
        HeroAttackTask => "attack fh" + Target(me, task),
        MinionAttackTask => "attack " + Name(me, task.Source) + Target(me, task),
        PlayCardTask play => Play(me, play, slot: ""),
        ChooseTask keep when InMulligan(me) => Mulligan(me, keep.Choices),
        ChooseTask pick => $"pick {me.Choice.Choices.IndexOf(pick.Choices[0])}",
        _ => throw new NotSupportedException($"The protocol has no move for {task.PlayerTaskType}"),
    };

    static string Play(Controller me, PlayCardTask play, string slot)
    {
        bool reversed = ReversedOptions.Contains(play.Source.Card.Id);
        string option = play.ChooseOne > 0 ? $" #{(reversed ? 2 - play.ChooseOne : play.ChooseOne - 1)}" : "";
        return $"play {IndexIn(me.HandZone, play.Source)}{slot}{option}{Target(me, play)}";
    }

    static string Mulligan(Controller me, List<int> kept)
    {
        int[] replaced = [.. Hand(me).Where(card => !kept.Contains(card.Id)).Select(card => IndexIn(me.HandZone, card))];
        return replaced.Length == 0 ? "keep" : "mulligan " + string.Join(' ', replaced);
    }

    static string Target(Controller me, PlayerTask task) => task.HasTarget ? " >" + Name(me, task.Target) : "";

    static string Name(Controller me, IEntity character)
    {
        string side = character.Controller.PlayerId == me.PlayerId ? "f" : "e";
        return character is Hero ? side + "h" : side + IndexIn(character.Controller.BoardZone, character);
    }

    static int IndexIn(IEnumerable<IEntity> zone, IEntity entity) => zone.TakeWhile(other => other.Id != entity.Id).Count();

    static bool InMulligan(Controller player) => player.Choice?.ChoiceType == ChoiceType.MULLIGAN;

    // SabberStone deals the Coin before the mulligan, at the end of the hand; the protocol deals it afterwards.
    static IEnumerable<IPlayable> Hand(Controller player) =>
        player.HandZone.SkipLast(InMulligan(player.Game.CurrentPlayer) && player != player.Game.FirstPlayer ? 1 : 0);

    // Positions

    static JsonObject Position(POGame game)
    {
        Controller me = game.CurrentPlayer;
        Controller first = game.FirstPlayer;
        var position = new JsonObject
        {
            ["turn"] = InMulligan(me) ? 0 : game.Turn,
            ["active"] = me == first ? 0 : 1,
            ["players"] = new JsonArray(Player(first, me == first), Player(first.Opponent, me != first)),
        };
        if (me.Choice != null && !InMulligan(me))
            Optional(position, "offer", me.Choice.Choices.Select(id => me.Game.IdEntityDic[id].Card.Id));
        return position;
    }

    /// <summary>
    /// A player as the active one sees it. The framework's view still holds the enemy's secrets and the order
    /// of the own deck, so both are hidden here.
    /// </summary>
    static JsonObject Player(Controller player, bool active)
    {
        Hero hero = player.Hero;
        var json = new JsonObject
        {
            ["class"] = player.HeroClass.ToString(),
            ["hero"] = hero.Card.Id,
            ["health"] = hero.Health,
            ["mana"] = active ? Math.Max(0, player.RemainingMana) : 0,
            ["crystals"] = player.BaseMana,
            ["power"] = new JsonObject { ["id"] = hero.HeroPower.Card.Id, ["used"] = active && hero.HeroPower.IsExhausted },
            ["hand"] = new JsonArray([.. Hand(player).Select(card => active ? HandCard(card) : new() { ["id"] = Hidden })]),
            ["deck"] = Strings(player.DeckZone.Select(card => active ? card.Card.Id : Hidden).Order(StringComparer.Ordinal)),
            ["board"] = new JsonArray([.. player.BoardZone.Select(minion => BoardMinion(minion, active))]),
        };
        Optional(json, "armor", hero.Armor);
        Optional(json, "flags", Flags(("frozen", hero.IsFrozen), ("immune", hero.IsImmune), ("stealth", hero.HasStealth),
                                      ("windfury", active && hero.HasWindfury)));
        Optional(json, "overload", player.OverloadOwed);
        Optional(json, "fatigue", hero.Fatigue);
        Optional(json, "jade", player.JadeGolem);
        Optional(json, "secrets", player.SecretZone.Select(secret => active ? secret.Card.Id : Hidden));
        Optional(json, "seen", Seen(player));
        if (hero.Weapon != null)
            json["weapon"] = EquippedWeapon(hero.Weapon);
        if (active)
        {
            Optional(json, "attack", hero.AttackDamage);
            Optional(json, "attacks", hero.NumAttacksThisTurn);
            Optional(json, "locked", player.OverloadLocked);
            Optional(json, "played", player.NumCardsPlayedThisTurn);
        }
        return json;
    }

    /// <summary>The cards that a player has played, less the secrets that are still face down.</summary>
    static IEnumerable<string> Seen(Controller player)
    {
        HashSet<int> faceDown = [.. player.SecretZone.Concat(player.Opponent.SecretZone).Select(secret => secret.Id)];
        return player.PlayHistory.Where(play => !faceDown.Contains(play.SourceId)).Select(play => play.SourceCard.Id);
    }

    static JsonObject HandCard(IPlayable card)
    {
        var json = new JsonObject { ["id"] = card.Card.Id, ["cost"] = card.Cost };
        if (card is Minion minion)
        {
            json["attack"] = minion.AttackDamage;
            json["health"] = minion.Health;
        }
        return json;
    }

    static JsonObject EquippedWeapon(Weapon weapon)
    {
        // SabberStone gives the bonus of Spirit Claws to the hero; in the protocol it is the weapon's.
        int bonus = weapon.Card.Id == SpiritClaws && weapon.Controller.CurrentSpellPower > 0 ? 2 : 0;
        return new() { ["id"] = weapon.Card.Id, ["attack"] = weapon.AttackDamage + bonus, ["durability"] = weapon.Durability };
    }

    static JsonObject BoardMinion(Minion minion, bool active)
    {
        var json = new JsonObject
        {
            ["id"] = minion.Card.Id,
            ["attack"] = minion.AttackDamage,
            ["health"] = minion.Health,
            ["max_health"] = minion.BaseHealth,
        };
        // SabberStone has one mark, exhausted, for minions that have just arrived and for those that have attacked.
        bool asleep = active && minion.IsExhausted && minion.NumAttacksThisTurn == 0 && !minion.HasCharge && !minion.IsRush;
        Optional(json, "flags", Flags(
            ("asleep", asleep), ("charge", minion.HasCharge), ("divine_shield", minion.HasDivineShield),
            ("frozen", minion.IsFrozen), ("immune", minion.IsImmune), ("lifesteal", minion.HasLifeSteal),
            ("poisonous", minion.Poisonous), ("rush", minion.IsRush), ("silenced", minion.IsSilenced),
            ("stealth", minion.HasStealth), ("taunt", minion.HasTaunt), ("windfury", minion.HasWindfury)));
        Optional(json, "attacks", active ? minion.NumAttacksThisTurn : 0);
        return json;
    }

    static IEnumerable<string> Flags(params (string Name, bool IsSet)[] flags) =>
        flags.Where(flag => flag.IsSet).Select(flag => flag.Name);

    static JsonArray Strings(IEnumerable<string> strings) => new([.. strings.Select(text => JsonValue.Create(text))]);

    static void Optional(JsonObject json, string key, int value)
    {
        if (value != 0)
            json[key] = value;
    }

    static void Optional(JsonObject json, string key, IEnumerable<string> strings)
    {
        if (strings.Any())
            json[key] = Strings(strings);
    }
}
