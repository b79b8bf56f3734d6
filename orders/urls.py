"""This app's routes, from the site's root."""

from django.urls import path

from orders.api import views
from orders.importing.api import ImportOrdersView

urlpatterns = [
    path("api/v1/me/address", views.AddressView.as_view()),
    path("api/v1/orders", views.OwnOrdersView.as_view()),
    path("api/v1/merchant/orders", views.MerchantOrdersView.as_view()),
    path("api/v1/merchant/order-imports", ImportOrdersView.as_view()),
    path("api/v1/merchant/orders/<path:number>/events", views.OrderEventsView.as_view()),
    path("api/v1/merchant/orders/<str:number>", views.MerchantOrderView.as_view()),
    path("pay/<slug:slug>/<str:name>", views.payment_code),
]
