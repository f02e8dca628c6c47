"""Measures of an answer-graded element's options."""


def offers(mistake, case):
    return mistake in case.question.parts[0].option_roles


def score(cases, worth):
    """The accuracy of picking at random among the options that are worth the most."""
    total = 0
    for case in cases:
        worths = [worth(case.problem, value) for value in case.values]
        total += (worths[case.question.correct_index] == max(worths)) / worths.count(max(worths))
    return total / len(cases)
