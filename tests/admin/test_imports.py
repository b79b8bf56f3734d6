from django.core.files.uploadedfile import SimpleUploadedFile

from catalog.importing import jobs
from catalog.importing.models import Feed, ImportJob
from catalog.models import Variant
from tests.admin.staff import signed_in, submit

UPLOAD = "/admin/importing/importjob/upload/"


def upload(client, text):
    return submit(client, UPLOAD, file=SimpleUploadedFile("goods.csv", text.encode()))


def test_a_file_is_previewed_remapped_imported_and_exported(merchant):
    owner = signed_in(merchant)
    review = upload(owner, "sku,title,charge\nA1,<b>Kettle</b>,12.50\nA2,=Pan(),lots\n").url
    assert "The file has no prices" in owner.get(review).text
    assert "Only one column" in owner.post(review, {"target": ["sku", "price", "price"], "start": 1}).text
    targets = {"target": ["sku", "title", "price"]}
    assert "12.50" in owner.post(review, targets).text
    job = ImportJob.objects.get()
    assert job.state == "preview" and not Variant.objects.exists()

    owner.post(review, targets | {"start": 1})
    assert "<progress" in owner.get(review).text
    assert owner.get(review.replace("review", "progress")).json() == {"percent": 0, "running": True}
    jobs.run(job.pk)

    assert "Download problems" in owner.get(review).text
    assert "3,charge,lots" in owner.get(review.replace("review", "problems")).text
    assert "A1,Kettle,12.50" in owner.get("/admin/catalog/product/export/").text
    assert "no prices" not in owner.get(upload(owner, "sku,title,charge\nA3,Pot,9\n").url).text


def test_what_is_no_table_is_refused_on_the_form(merchant):
    answer = upload(signed_in(merchant), "%PDF-1.7\n1 0 obj")
    assert answer.context["form"].errors and not ImportJob.objects.exists()


def test_a_feed_cannot_point_at_this_machine_and_viewers_do_not_see_its_key(merchant):
    answer = submit(signed_in(merchant), "/admin/importing/feed/add/", name="Store", url="http://127.0.0.1/feed.csv")
    assert "private network" in answer.text and not Feed.objects.exists()
    feed = Feed.objects.create(merchant=merchant, name="Store", url="https://store.example/?key=s3cret")
    page = signed_in(merchant, "viewer").get(f"/admin/importing/feed/{feed.pk}/change/")
    assert page.status_code == 200 and "s3cret" not in page.text
