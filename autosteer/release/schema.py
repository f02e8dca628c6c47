"""The columns of a dataset. The first twenty are those of the published STEER dataset."""

import pyarrow as pa

_TEXT = pa.string()
_TEXTS = pa.list_(pa.string())

SCHEMA = pa.schema(
    [
        ("element", _TEXT),
        ("question_id", _TEXT),
        ("base_id", _TEXT),
        ("part", pa.int32()),
        ("template_id", _TEXT),
        ("question_text", _TEXT),
        ("options", _TEXTS),
        ("grading", _TEXT),
        ("correct_index", pa.int32()),
        ("consistency_group", _TEXT),
        ("consistency_rule", _TEXT),
        ("type", _TEXT),
        ("domain", _TEXT),
        ("perspective", _TEXT),
        ("tags", _TEXTS),
        ("difficulty", pa.int32()),
        ("setting", _TEXT),
        ("module", _TEXT),
        ("generator", _TEXT),
        ("seed", pa.int64()),
        ("explanation", _TEXT),
        ("option_roles", _TEXTS),
        ("problem", _TEXT),
        ("problem_id", _TEXT),
    ]
)
PUBLISHED_COLUMNS: list[str] = SCHEMA.names[:20]
EXTRA_COLUMNS: list[str] = SCHEMA.names[20:]
