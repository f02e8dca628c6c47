"""Rules of thumb for both false-belief elements."""

from collections.abc import Iterator, Sequence

from autosteer.element import highest

from ._model import Change, Episode, Event, Message, Passage


def _timeline(episode: Episode) -> Iterator[tuple[int, Event]]:
    """Each event, with the state that holds just after it."""
    state = 0
    for event in episode.events:
        state += isinstance(event, Change)
        yield state, event


def _named(event: Event) -> set[int]:
    if isinstance(event, Change):
        return {event.actor, *event.watchers}
    return {event.person} if isinstance(event, Passage) else {event.sender, event.listener}


def _exits(episode: Episode, *people: int) -> list[int]:
    """The state each time that one of them leaves, or the true state if none does."""
    wanted = {Passage(person, enters=False) for person in people}
    return [state for state, event in _timeline(episode) if event in wanted] or [len(episode.states) - 1]


def _real_beliefs(episode: Episode) -> list[int]:
    return [episode.outcome[person][person] for person in (episode.thinker, episode.subject)]


def first_exit(problem: Episode, options: Sequence[int]) -> int:
    """Takes the state when someone asked about first leaves."""
    return _exits(problem, problem.thinker, problem.subject)[0]


def last_exit(problem: Episode, options: Sequence[int]) -> int:
    """Takes the state when the person whose belief is wanted last leaves."""
    return _exits(problem, problem.subject)[-1]


def earlier_of_last_exits(problem: Episode, options: Sequence[int]) -> int:
    """Takes the state when each of the two last leaves, whichever is earlier."""
    return min(_exits(problem, person)[-1] for person in (problem.thinker, problem.subject))


def last_mention(problem: Episode, options: Sequence[int]) -> int:
    """Takes the state when the person whose belief is wanted is last named."""
    return max((state for state, event in _timeline(problem) if problem.subject in _named(event)), default=0)


def last_change_with_the_name(problem: Episode, options: Sequence[int]) -> int:
    """Takes the last change told with the name of the person whose belief is wanted, or else the first state."""
    changes = ((state, event) for state, event in _timeline(problem) if isinstance(event, Change))
    return max((state for state, event in changes if problem.subject in _named(event)), default=0)


def true_state_if_present(problem: Episode, options: Sequence[int]) -> list[int]:
    """Takes the true state if the person whose belief is wanted ends up in the room, and otherwise any other."""
    passages = [event for event in problem.events if isinstance(event, Passage) and event.person == problem.subject]
    is_present = not passages or passages[-1].enters
    return [state for state in options if (state == max(options)) == is_present]


def state_at_last_message(problem: Episode, options: Sequence[int]) -> int | None:
    """Takes the true state at the last message to someone asked about, as if news were never stale."""
    asked_about = problem.thinker, problem.subject
    times = (
        state for state, event in _timeline(problem) if isinstance(event, Message) and event.listener in asked_about
    )
    return max(times, default=None)


def commonest_belief(problem: Episode, options: Sequence[int]) -> list[int]:
    """Takes what most of the other people believe."""
    others = (person for person in range(problem.count) if person != problem.thinker)
    return highest(options, [problem.outcome[person][person] for person in others].count)


def own_belief(problem: Episode, options: Sequence[int]) -> int:
    """Takes the thinker's own belief."""
    return _real_beliefs(problem)[0]


def real_belief(problem: Episode, options: Sequence[int]) -> int:
    """Takes what the other person really believes."""
    return _real_beliefs(problem)[1]


def older_real_belief(problem: Episode, options: Sequence[int]) -> int:
    """Takes the older of the two people's real beliefs."""
    return min(_real_beliefs(problem))


def before_both_beliefs(problem: Episode, options: Sequence[int]) -> list[int]:
    """Takes any state older than both people's real beliefs."""
    return list(range(max(min(_real_beliefs(problem)), 1)))


_BY_MENTIONS = (
    first_exit,
    last_exit,
    last_mention,
    last_change_with_the_name,
    true_state_if_present,
    state_at_last_message,
)
FIRST_ORDER_RULES = *_BY_MENTIONS, commonest_belief
SECOND_ORDER_RULES = (
    *_BY_MENTIONS,
    earlier_of_last_exits,
    own_belief,
    real_belief,
    older_real_belief,
    before_both_beliefs,
)
