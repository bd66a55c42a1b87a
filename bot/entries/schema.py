"""The JSON Schema that editors use to complete and check knowledge files."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from bot.entries.model import Entry, Override, Site


class _AsPeopleWrite(GenerateJsonSchema):
    """Accepts what the reader accepts: a lone value for a list, and any scalar for text."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {"type": ["string", "number", "boolean"]}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        listed = super().tuple_schema(schema)
        return {"anyOf": [listed, listed["items"]]}


def entry_schema() -> dict[str, Any]:
    adapter: TypeAdapter[Entry | Override | Site] = TypeAdapter(Entry | Override | Site)
    return {"title": "hpcmedic knowledge file", **adapter.json_schema(schema_generator=_AsPeopleWrite)}
