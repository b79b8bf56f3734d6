from django.db import migrations

# A graph needs a fixed width, so there is one for each usual width. Vectors of any other width are scanned.
WIDTHS = (384, 512, 768, 1024, 1536)


class Migration(migrations.Migration):
    dependencies = [("catalog", "0001_initial")]

    operations = [
        migrations.RunSQL(
            f"CREATE INDEX vector_graph_{width} ON catalog_productvector"
            f" USING hnsw ((vector::halfvec({width})) halfvec_ip_ops) WITH (m = 12, ef_construction = 48)"
            f" WHERE dimensions = {width}",
            f"DROP INDEX vector_graph_{width}",
        )
        for width in WIDTHS
    ]
