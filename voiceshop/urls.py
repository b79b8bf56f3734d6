"""Every HTTP route."""

from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import include, path, re_path
from django.views.decorators.csrf import csrf_exempt
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from voiceshop.accounts.admin.shops import choose_shop
from voiceshop.accounts.failures import error_response
from voiceshop.monitoring import metrics

PAGE = {"content_negotiation_class": DefaultContentNegotiation}

admin.autodiscover()
handler500 = "sessions_app.page.views.trouble"


@csrf_exempt
def no_such_call(request: HttpRequest) -> HttpResponse:
    return error_response(Http404())


urlpatterns = [
    path("", include("sessions_app.urls")),
    path("", include("sessions_app.memory.urls")),
    path("", include("sessions_app.page.urls")),
    path("", include("catalog.urls")),
    path("", include("catalog.importing.urls")),
    path("", include("orders.urls")),
    path("", include("orders.aftersales.urls")),
    path("", include("orders.flights.urls")),
    path("api/schema", SpectacularJSONAPIView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerSplitView.as_view(url_name="schema", **PAGE)),
    path("metrics", metrics),
    path("admin/language/", set_language, name="set_language"),
    path("admin/shops/", admin.site.admin_view(choose_shop), name="choose-shop"),
    path("admin/", admin.site.urls),
    re_path("^api/v1/", no_such_call),
]
