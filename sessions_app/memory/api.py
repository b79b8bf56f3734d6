"""A shopper's own view of what the shop remembers."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from sessions_app.memory import forgetting, indexing, keeping, purchases
from sessions_app.memory.models import STORIES, Memory
from sessions_app.memory.recall import recall
from voiceshop.accounts.api import ShopperView, validated
from voiceshop.models import Customer

MAX_LISTED = 500


class Remembered(serializers.ModelSerializer[Memory]):
    class Meta:
        model = Memory
        fields = ["id", "text", "kind", "source", "at", "conversation", "turn"]


class MemorySettings(serializers.Serializer[object]):
    enabled = serializers.BooleanField()


class Memories(MemorySettings):
    results = Remembered(many=True)


class MemorySearch(serializers.Serializer[object]):
    q = serializers.CharField(default="", allow_blank=True, max_length=500, help_text="Ranks them for this question.")
    limit = serializers.IntegerField(required=False, min_value=1, max_value=MAX_LISTED)


def _current(customer: Customer, limit: int | None = None) -> list[Memory]:
    """Facts first, then conversations; each newest first."""
    purchases.learn(customer)
    told = Memory.objects.filter(customer=customer, kind__in=STORIES).order_by("-at", "-pk")
    return [*keeping.facts_of(customer), *told[:limit]][:limit]


class MemoriesView(ShopperView):
    @extend_schema(summary="List or search what is remembered", parameters=[MemorySearch], responses=Memories)
    def get(self, request: Request) -> Response:
        asked = validated(MemorySearch, request.query_params)
        if asked["q"]:
            found = [hit.memory for hit in recall(self.customer, asked["q"], asked.get("limit", 10))]
        else:
            found = _current(self.customer, asked.get("limit", MAX_LISTED))
        return Response({"enabled": self.customer.memory_enabled, "results": Remembered(found, many=True).data})

    @extend_schema(summary="Forget everything", operation_id="me_memories_erase", responses={204: None})
    def delete(self, request: Request) -> Response:
        forgetting.forget_all(self.customer, self.customer)
        return Response(status=204)


class MemoryView(ShopperView):
    @extend_schema(summary="Forget one memory", responses={204: None})
    def delete(self, request: Request, memory_id: int) -> Response:
        forgetting.forget_one(self.customer, memory_id, self.customer)
        return Response(status=204)


class ExportView(ShopperView):
    @extend_schema(summary="Download every memory, with the lines kept of each conversation", responses=Memories)
    def get(self, request: Request) -> Response:
        results = [
            {**Remembered(memory).data, "lines": list(indexing.lines_of(memory).values())[1:]}
            for memory in _current(self.customer)
        ]
        headers = {"Content-Disposition": 'attachment; filename="memories.json"'}
        return Response({"enabled": self.customer.memory_enabled, "results": results}, headers=headers)


class SettingsView(ShopperView):
    @extend_schema(summary="Switch memory on or off", request=MemorySettings, responses=MemorySettings)
    def put(self, request: Request) -> Response:
        forgetting.switch(self.customer, **validated(MemorySettings, request.data))
        return Response({"enabled": self.customer.memory_enabled})
