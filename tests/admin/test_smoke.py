from tests.admin.staff import *
from django.contrib import admin
def test_x(merchant):
    c=signed_in(merchant)
    assert c.get("/admin/").status_code==200
    for m in admin.site._registry:
        assert c.get(f"/admin/{m._meta.app_label}/{m._meta.model_name}/",follow=True).status_code==200
        assert c.get(f"/admin/{m._meta.app_label}/{m._meta.model_name}/add/",follow=True).status_code in (200,403,404)
