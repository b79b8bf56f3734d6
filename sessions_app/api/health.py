"""Tells supervisors and load balancers how the process is."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from sessions_app import warming
from sessions_app.api import shapes
from voiceshop.accounts.api import PublicView


class PingView(PublicView):
    @extend_schema(summary="200 while the process lives", responses=shapes.Status)
    def get(self, request: Request) -> Response:
        return Response({"status": "alive"})


class ReadyView(PublicView):
    @extend_schema(summary="200 once stores and engines are warm", responses=shapes.Status)
    def get(self, request: Request) -> Response:
        warming.check_ready()
        return Response({"status": "ready"})
