"""Every HTTP route."""

from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import include, path, re_path
from django.views.decorators.csrf import csrf_exempt

from voiceshop.accounts.failures import error_response


@csrf_exempt
def no_such_call(request: HttpRequest) -> HttpResponse:
    return error_response(Http404())


urlpatterns = [
    path("", include("sessions_app.memory.urls")),
    path("", include("catalog.urls")),
    path("", include("catalog.importing.urls")),
    path("", include("orders.urls")),
    path("", include("orders.aftersales.urls")),
    path("", include("orders.flights.urls")),
    path("admin/", admin.site.urls),
    re_path("^api/v1/", no_such_call),
]
