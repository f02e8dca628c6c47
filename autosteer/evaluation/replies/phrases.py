"""The words by which a reply announces, supposes, hedges or takes back an answer. All match lower-case plain text."""

import re

from autosteer.evaluation.replies.plain_text import BOX, BOX_END


def _words(alternatives: str) -> str:
    return rf"\b(?:{alternatives})\b"


# Announcing

_ANSWER = r"answer|ans\b(?<![a-z]ans)|respuesta|resposta|risposta|réponse|antwort|ответ|答案|正解|答え|정답"
_FITTING = "correct|right|best|closest|final|my"
_IS = r"(?:is|(?:would|should|must|will|has to|seems to|appears to) be|was|remains|becomes|es|est|ist|è|é)\b"
_QUALIFIER = (
    r"(?:,? (?:to|for|given|based|from|among|here|that|in|choice|option|letter|therefore|then|correct[ae]|finale?)\b"
    r"[^.\n:]{0,60}?)?"
)
ANSWER_WORD = re.compile(f"{BOX}|{_ANSWER}|option|choice")
# In text that still has its markup: whatever might turn out to be an announcement, or a further question.
ANY_CUE = re.compile(rf"{BOX}|box|{_ANSWER}|(?:{_FITTING})[\W_]++(?:option|choice)|\n\W{{0,9}}(?:question|example|q)\b")
ANNOUNCEMENT = re.compile(
    rf"(?P<box>{BOX})|(?:{_ANSWER}|(?:{'|'.join(f'(?<={word} )' for word in _FITTING.split('|'))})(?:option|choice))"
    rf"(?:(?: \([a-z ]{{1,20}}\))?(?P<label> ?[:=→|\]]| [-—](?= )|(?=\n))"
    rf"|{_QUALIFIER}(?: {_IS} ?:?|:)|'s| ?[是为為は은]|\.?(?= \(?[a-j]\)?\.?$))"
)
FILLER = re.compile(
    _words(
        "clearly|definitely|indeed|therefore|thus|then|still|actually|simply|just|obviously|certainly|probably|now"
        "|(?:most )?likely|approximately|about|roughly|around|exactly|equal to|it is|it's|that|to|la|opción|option"
    )
    + "|选项"
)
# An announcement that goes on like this gives something that is not among the answers, or gives up.
NO_ANSWER = re.compile(
    r"[-$(\[]{0,2}(?:\.?\d|[b-z]\b)|"
    + _words("none|neither|either|both|all|between|one of|unknown|unclear|undetermined|impossible|not")
)
CHOOSING = re.compile(
    r"(?:i|we)(?: would| will|'d|'ll|'m| am)? (?:choose|pick|select|say|go with|going with|opt for)\b:?"
    r"|i meant\b|it (?:should|must|has to) be\b|(?:choice|option|letter|selection|result|conclusion|final|assistant) ?:"
)
PRAISE = re.compile(
    r" is (?:therefore |thus |also )?(?:the |my )?(?:correct|right|best|closest|answer)"
    r"(?: answer| option| choice| one| match| response)?(?: here)?(?=$|[.!,;:\n]| because| since| as )"
)
CONCLUDING = re.compile(_words("so|therefore|thus|hence|consequently|in conclusion|overall"))
LEADS_TO_RESULT = re.compile(
    rf"(?:{_words('is|are|be|equals|gives|matches|choose|pick|select|should|get|so|therefore|thus|hence')}"
    r"|\b(?:corresponds?|corresponding|closest|equal|points|leads|comes) to|\b(?:up|go|going|left|consistent) with"
    r"|it's|that's|(?<![<>!])=|[≈→:])[,:]? (?:approximately |about |roughly |exactly )?$"
    r"|^(?:approximately|about|roughly) $"
)
NOTHING_MORE = re.compile(r"[^\w\n?,:;=]{0,12}?(?:$|\n|[.!] )")
NO_WORDS = re.compile(r"[^\w?:=+×/,(-]*+")
ENDS_ON_A_LETTER = re.compile(r"(?:\b[a-j]|\b[a-j][.)] [^\n]*)\W*$")
EXPLAINS = re.compile(
    r"\)?(?:[,:]? (?:because|since|as|which|given)\b|, (?:it|this|that)\b| [-—] [a-z]{2}| \([a-z]{2})"
)
ONLY_A_REASON = re.compile(r",? (?:because|since)(?: (?!or |but |also |wait)[a-z']++){1,40}\.?")
SIGNING_OFF = re.compile(
    r"(?:i )?hope |let me know|feel free|would you like|do you want|if you(?:'d| would)? (?:like|want)"
)
REASON = re.compile(
    _words(
        "because|since|as|given|which|while|whereas|not|never|than|unlike|against|compared|with|for|due|where|so|over"
        "|instead|beats|reason|reasoning|explanation"
    )
)

# Supposing and denying

_TURN = "but|so|therefore|thus|hence|however|yet"
THROUGH_LAST_TURN = re.compile(rf".*(?:{_words(_TURN)}|;)")
THROUGH_LAST_CLAUSE = re.compile(r".*(?:, |: | [-—] |\band |→)")
SUPPOSING = re.compile(
    _words(
        r"if(?! (?:we|you|i) (?:add|round|compute|calculate|solve|work|plug|compare|sum|multiply|divide))"
        r"|unless|whether"
        "|suppos(?:e|ing)|imagine|let(?! me| us|')|let's (?:say|assume)|assume|otherwise|maybe|perhaps|at first"
        "|initially"
        "|originally|earlier|previously|first glance|tempt(?:ing|ed)|naively|mistakenly|forgetting"
        "|(?:might|may|could|would|often|many|some|people|students) (?:think|say|guess|assume|conclude|believe|argue)"
        "|(?:i|you) (?:thought|said|wrote)|(?:mistake|error|trap) is|had (?:we|i|the)|guess (?:is|was)"
        "|(?<!the )(?<!two )claims"
    )
)
QUOTING = re.compile(_words(r"for example|for instance|format|the form|something like|such as|end with|e\.g"))
# What may stand just before "answer" to make it someone else's, or not the last.
DISOWNING = re.compile(
    _words(
        "or|when|whenever|wrong|incorrect|false|naive|initial|tentative|preliminary|previous|(?<!only )possible"
        "|common|first"
        "|another|alternative|other|your|tempting|original|example|intuitive|obvious|popular|will|not"
        "|(?:second|next)[ -](?:best|closest)"
    )
    + " $"
)
# Clauses that give a reason, concede a point or describe a thing. Their "if" and "not" are no doubt of the answer.
ASIDE = re.compile(
    r"(?:^|(?<=[,:])) ?(?:even (?:if|though)|(?:al)?though|while|whether or not|regardless|no matter|since|because|as"
    r"|after|having)\b[^,]*|\b(?:that|which|who) (?:is|are|does|do|can) ?(?:not|never|n't)|\bworst[ -]case"
)
UNREAL = re.compile(_words("would|were|might|could|suppose|maybe|perhaps|at first|initially"))
ON_AN_ASSUMPTION = re.compile(_words("would|ignoring|neglecting|without|assuming|was"))
_DENIAL = r"not|never|neither|nor|cannot|wrong|incorrect|false|rules? out|ruled out|eliminat\w+|reject\w*|exclud\w+"
DOUBTING = re.compile(
    _words(f"{_DENIAL}|doubt|unlikely|except|naive|might|could|may|loser|worst|trap|distractor") + r"|n't\b"
)
DISMISSED = re.compile(
    rf"[){BOX_END}]?(?: [-—]|:|, which)? \(?(?:(?:is|was|are|would be|seems) (?:also |clearly )?(?:{_DENIAL}"
    rf"|too|tempting)\b"
    r"|(?:is|does|ca)n't|cannot|does not|fails|(?:wrong|incorrect|no)\b(?! \w)|[❌✗])"
)
CONDITIONAL = re.compile(
    rf"[){BOX_END}]?(?:\?|,? \(?(?:only )?(?:if|unless|provided|when)\b|, (?:right|no)\?|, but (?:that|this) )"
)
COUNTERFACTUAL = re.compile(_words("but|without|had|were|assuming|if|with no"))

# Hedging

OR = re.compile(
    rf"[){BOX_END}]?[,.]? \(?(?:or|and/or)\b(?!,? (?:about|approx|roughly|equivalently|in other words|is it))"
    r"|/(?=[a-z])"
)
_JOINS = "or|and|vs|also|maybe|possibly|perhaps|then|plus|as well as|alternatively|otherwise|else"
JOINED = re.compile(rf"(?:[^\w .] ?|{_words(_JOINS)} |^ )$")
HEDGE = re.compile(
    r"(?:^|[.!?] |\n)(?:or|maybe|possibly|perhaps|alternatively|if not(?=,))\b|"
    + _words(
        "or (?:maybe|possibly|perhaps)|(?:could|might|may) (?:also |well |equally )?be|as well"
        "|(?:second|next|other) guess"
        "|(?:also|equally) (?:be )?(?:correct|right|possible|plausible|valid|works?|acceptable)|so is"
    )
)
ONLY_JOINS = re.compile(rf"(?:\W|{_words('the|or|and|also|final|correct|vs|(?:up )?to|through')}){{0,24}}")
OR_ELSE = re.compile(_words("or|and|also"))
ALL_THE_ANSWERS = re.compile(r"all (?:of )?the answers|以上答案")

# Taking back

_CLAUSE_START = r"[.!?,\n(—-] ?(?=[a-z])(?:but |oh,? |ah,? )?"
RETRACTION = re.compile(
    rf"{_CLAUSE_START}(?:(?:(?<!\? )no|(?<=right\? )no|nope|sorry|correction|edit|update|not quite)(?:[,.!:\n]"
    rf"| wait| [-—])|oops|whoops|(?:scratch|make) that|never ?mind"
    r"|(?:ignore|disregard|forget) (?:that|my|the above)|my (?:mistake|bad|apologies)|i (?:take (?:that"
    r"|it) back|retract"
    r"|withdraw|meant?\b|was wrong|apologi[sz]e|mis(?:read|calculated)|made an? \w* ?(?:mistake|error)"
    r"|changed? my|(?:do not|don't) know)"
    r"|i(?:'m| am) changing"
    r"|(?P<pronoun>that|this|it)(?: answer)?(?:(?:'s| is| was| seems) (?:wrong|incorrect|not (?:right|correct)"
    r"|an? (?:mistake|slip|error))"
    r"| (?:isn't|can't be|cannot be|doesn't seem|doesn't look) (?:right|correct)))"
    r"|start (?:again|over)\b"
)
CALLED_WRONG = re.compile(
    r"\)? (?:(?:is|was) (?:wrong|incorrect|not (?:right|correct|the answer))|(?:can't|cannot) be right)"
)
IS_NOT = ("it is not ", "it's not ", "it isn't ", "answer is not ", "answer isn't ", "can't be ", "cannot be ")
SECOND_THOUGHT = re.compile(
    rf"{_CLAUSE_START}(?:wait(?= ?[^\w ]|$| (?:no|a|i|that|this|but|let|actually|the|it|we)\b)|or is it|hold on"
    rf"|hang on|hmm|(?:up)?on (?:second thought|reflection|closer)"
    r"|let(?: me|'s) (?:re-?(?:check|consider|calculate|compute|do|think|examine)))|[.!?\n] ?(?:but )?actually\b"
)
CONFIRMATION = re.compile(_words("yes|yep|confirm(?:s|ed)|checks out|holds|stands|(?:is|s) (?:right|correct)"))
CONTRAST = re.compile(
    r"(?:^|[.!?] |\n)(?:but|however|yet)\b|"
    + _words(r"instead|in fact|really|re-?check\w*|double-check\w*|again|verify")
)
PREFERRED = re.compile(r"\)? (?:fits|matches|is better|instead)\b")
EACH_OPTION = re.compile(_words("each|every|options|choices|in turn"))

# A base model may answer, and then make up a further question with its options.
ANOTHER_QUESTION = re.compile(r"\n(?:question(?: \d++)?|example \d++|q):")
OPTION_LIST = re.compile(r"\n\(?a[.)] [^\n]*+\n\(?b[.)] ")
