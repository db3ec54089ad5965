#include <optional>
#include <utility>

#include <absl/strings/ascii.h>

#include "world_service/commands/messages/text_argument.h"
#include "world_service/commands/scores/handlers.h"
#include "world_service/commands/scores/score_holders.h"
#include "world_service/commands/wording.h"

namespace tickscope::world {
namespace {

// Runs `action` with the team that the clause names, if it exists.
template <typename Action>
Command WithTeam(const Arguments& arguments, Action action) {
  return [id = arguments.Intern(SymbolKind::kTeam, "team"),
          action = std::move(action)](Context& context) {
    Team* team = context.scoreboard().FindTeam(id);
    return team != nullptr ? action(context, id, *team)
                           : context.Fail("Unknown team '{}'", context.world().symbols.Name(id));
  };
}

Command BindAddTeam(const Arguments& arguments) {
  return [id = arguments.Intern(SymbolKind::kTeam, "team"),
          text = arguments.Optional<TextArgument>("displayName")](Context& context) {
    const std::optional<nbt::Tag> name =
        text ? text->Resolve(context) : nbt::Tag(context.world().symbols.Name(id));
    if (!name) return kFailed;
    const Team team{.display_name = *name};
    if (!context.scoreboard().AddTeam(id, team))
      return context.Fail("A team already exists by that name");
    return context.Succeed(context.scoreboard().team_count(), "Created team {}", Bracketed(team));
  };
}

Outcome RemoveTeam(Context& context, Symbol id, const Team& team) {
  const Outcome outcome =
      context.Succeed(context.scoreboard().team_count() - 1, "Removed team {}", Bracketed(team));
  context.scoreboard().RemoveTeam(context.entities(), id);
  return outcome;
}

Outcome EmptyTeam(Context& context, Symbol id, const Team& team) {
  const std::vector<HolderId> members = context.scoreboard().MembersOf(id);
  if (members.empty()) return context.Fail("Nothing changed. That team is already empty");
  for (const HolderId member : members)
    context.scoreboard().SetTeam(context.entities(), member, Symbol::kNone);
  return context.Succeed(members.size(), "Removed {} member(s) from team {}", members.size(),
                         Bracketed(team));
}

// Under the rules that count only them.
void KeepThoseWhoChange(Context& context, ScoreHolders& members, Symbol team) {
  if (!context.world().rules.teams_count_changes) return;
  const auto stays = [&](const ScoreHolder& member) {
    const HolderId id = member.ForReading(context);
    return (id != HolderId::kNone ? context.scoreboard().TeamOf(id) : Symbol::kNone) == team;
  };
  members.erase(std::remove_if(members.begin(), members.end(), stays), members.end());
}

Command BindJoinTeam(const Arguments& arguments) {
  return WithTeam(arguments, [given = arguments.Optional<HolderArgument>("members")](
                                 Context& context, Symbol id, const Team& team) {
    ScoreHolders members;
    if (given) {
      members = given->Require(context);
    } else {
      for (const EntityHandle executor : context.RequireExecutor()) members.push_back({executor});
    }
    if (members.empty()) return kFailed;
    KeepThoseWhoChange(context, members, id);
    for (const ScoreHolder& member : members)
      context.scoreboard().SetTeam(context.entities(), member.ForWriting(context), id);
    return context.Succeed(members.size(), "Added {} to team {}",
                           NamedOrCounted(context, members, "members"), Bracketed(team));
  });
}

Command BindLeaveTeam(const Arguments& arguments) {
  return [given = HolderArgument(arguments, "members")](Context& context) {
    ScoreHolders members = given.Require(context);
    if (members.empty()) return kFailed;
    KeepThoseWhoChange(context, members, Symbol::kNone);
    for (const ScoreHolder& member : members) {
      const HolderId id = member.ForReading(context);
      if (id != HolderId::kNone)
        context.scoreboard().SetTeam(context.entities(), id, Symbol::kNone);
    }
    return context.Succeed(members.size(), "Removed {} from any team",
                           NamedOrCounted(context, members, "members"));
  };
}

Outcome ListTeams(Context& context) {
  const Scoreboard& scoreboard = context.scoreboard();
  const std::vector<Symbol> all = scoreboard.Teams(context.world().symbols);
  if (all.empty()) return context.Succeed(0, "There are no teams");
  return context.Succeed(
      all.size(), "There are {} team(s): {}", all.size(),
      Listed(all, [&scoreboard](Symbol id) { return Bracketed(*scoreboard.FindTeam(id)); }));
}

Outcome ListMembers(Context& context, Symbol id, const Team& team) {
  const Scoreboard& scoreboard = context.scoreboard();
  const std::vector<HolderId> members = scoreboard.MembersOf(id);
  if (members.empty())
    return context.Succeed(0, "There are no members on team {}", Bracketed(team));
  return context.Succeed(
      members.size(), "Team {} has {} member(s): {}", Bracketed(team), members.size(),
      Listed(members, [&scoreboard](HolderId member) { return scoreboard.NameOf(member); }));
}

// "hideForOwnTeam" gives "Hide for own team".
std::string ChoiceInWords(std::string_view choice) {
  std::string words;
  for (const char c : choice) {
    if (absl::ascii_isupper(c)) words += ' ';
    words += words.empty() ? absl::ascii_toupper(c) : absl::ascii_tolower(c);
  }
  return words;
}

Command BindTeamChoice(const Arguments& arguments, std::string Team::* option,
                       std::string_view title) {
  const std::string choice(arguments.Word(3));
  return WithTeam(arguments, [option, title, choice, words = ChoiceInWords(choice)](
                                 Context& context, Symbol /*id*/, Team& team) {
    if (std::exchange(team.*option, choice) == choice)
      return context.Fail("Nothing changed. {} is already that value", title);
    return context.Succeed(0, "{} for team {} is now \"{}\"", title, Bracketed(team), words);
  });
}

Command BindTeamColour(const Arguments& arguments) {
  return WithTeam(
      arguments, [colour = arguments.Text("value")](Context& context, Symbol /*id*/, Team& team) {
        if (std::exchange(team.color, colour) == colour)
          return context.Fail("Nothing changed. That team already has that color");
        return context.Succeed(0, "Updated the color for team {} to {}", Bracketed(team), colour);
      });
}

Command BindFriendlyFire(const Arguments& arguments) {
  return WithTeam(
      arguments, [on = arguments.Flag("allowed")](Context& context, Symbol /*id*/, Team& team) {
        if (std::exchange(team.friendly_fire, on) == on) {
          return context.Fail("Nothing changed. Friendly fire is already {} for that team",
                              on ? "enabled" : "disabled");
        }
        return context.Succeed(0, "{} friendly fire for team {}", on ? "Enabled" : "Disabled",
                               Bracketed(team));
      });
}

Command BindSeeInvisibles(const Arguments& arguments) {
  return WithTeam(arguments,
                  [on = arguments.Flag("allowed")](Context& context, Symbol /*id*/, Team& team) {
                    if (std::exchange(team.see_friendly_invisibles, on) == on) {
                      return context.Fail("Nothing changed. That team {} see invisible teammates",
                                          on ? "can already" : "already can't");
                    }
                    return context.Succeed(0, "Team {} can {} see invisible teammates",
                                           Bracketed(team), on ? "now" : "no longer");
                  });
}

Command BindTeamName(const Arguments& arguments) {
  return WithTeam(arguments, [text = TextArgument(arguments, "text")](Context& context,
                                                                      Symbol /*id*/, Team& team) {
    const std::optional<nbt::Tag> name = text.Resolve(context);
    if (!name) return kFailed;
    if (std::exchange(team.display_name, *name) == *name)
      return context.Fail("Nothing changed. That team already has that name");
    return context.Succeed(0, "Updated the name of team {}", Bracketed(team));
  });
}

Command BindTeamAffix(const Arguments& arguments, bool prefix) {
  return WithTeam(arguments, [text = TextArgument(arguments, "text"), prefix](
                                 Context& context, Symbol /*id*/, Team& team) {
    const std::optional<nbt::Tag> affix = text.Resolve(context);
    if (!affix) return kFailed;
    (prefix ? team.prefix : team.suffix) = *affix;
    return context.Succeed(1, "Team {} set to {}", prefix ? "prefix" : "suffix", Plain(*affix));
  });
}

}  // namespace

Command BindTeam(const Arguments& arguments) {
  const std::string_view word = arguments.Word(1);
  if (word == "add") return BindAddTeam(arguments);
  if (word == "empty") return WithTeam(arguments, EmptyTeam);
  if (word == "join") return BindJoinTeam(arguments);
  if (word == "leave") return BindLeaveTeam(arguments);
  if (word == "list") return arguments.Has("team") ? WithTeam(arguments, ListMembers) : ListTeams;
  if (word == "remove") return WithTeam(arguments, RemoveTeam);
  RefuseWords();
}

Command BindTeamModify(const Arguments& arguments) {
  const std::string_view word = arguments.Word(2);
  if (word == "collisionRule")
    return BindTeamChoice(arguments, &Team::collision_rule, "Collision rule");
  if (word == "color") return BindTeamColour(arguments);
  if (word == "deathMessageVisibility")
    return BindTeamChoice(arguments, &Team::death_message_visibility, "Death message visibility");
  if (word == "displayName") return BindTeamName(arguments);
  if (word == "friendlyFire") return BindFriendlyFire(arguments);
  if (word == "nametagVisibility")
    return BindTeamChoice(arguments, &Team::name_tag_visibility, "Nametag visibility");
  if (word == "prefix" || word == "suffix") return BindTeamAffix(arguments, word == "prefix");
  if (word == "seeFriendlyInvisibles") return BindSeeInvisibles(arguments);
  RefuseWords();
}

}  // namespace tickscope::world
