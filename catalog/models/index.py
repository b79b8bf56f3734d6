"""The search index. All of it can be made again from the products."""

from django.db import models
from pgvector.django import HalfVectorField

from catalog.models.products import Product
from voiceshop.models import Merchant, MerchantOwned


class SearchIndex(MerchantOwned):
    """One row per merchant. Writers of the index lock it; readers never wait."""

    generation = models.PositiveIntegerField(default=0)  # rises when the index is rebuilt and renumbered
    documents = models.PositiveIntegerField(default=0)  # numbers given out, replaced documents included
    segments = models.PositiveIntegerField(default=0)
    title_length = models.FloatField(default=0)  # the mean, in terms
    vocabulary = models.JSONField(default=dict)
    vocabulary_version = models.UUIDField(null=True)
    vocabulary_stale = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["merchant"], name="one_index_per_merchant")]


class IndexEntry(MerchantOwned):
    """Ties a product to its current document. Postings of a document with no entry are dead."""

    merchant = models.ForeignKey(Merchant, models.CASCADE, related_name="+", db_index=False)
    product = models.OneToOneField(Product, models.CASCADE, primary_key=True, related_name="entry")
    document = models.BigIntegerField()  # generation and number
    digest = models.BigIntegerField()  # of all that was indexed
    words = models.TextField()  # the folded title, brand, category and attribute values, a line each
    embedded_by = models.CharField(max_length=200, blank=True)  # the model of its up-to-date vector
    screened = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["merchant", "document"], name="entry_by_document"),
            models.Index(fields=["merchant", "embedded_by"], name="entry_by_model"),
        ]


class Posting(MerchantOwned):
    """The documents of one segment that hold one term, packed as `catalog.index.postings` describes."""

    pk = models.CompositePrimaryKey("merchant", "term", "segment")
    # No constraint: checking it for each of a million rows would double the time that an import takes.
    merchant = models.ForeignKey(Merchant, models.CASCADE, related_name="+", db_index=False, db_constraint=False)
    term = models.BigIntegerField()
    segment = models.IntegerField()
    documents = models.BinaryField()

    class Meta:
        default_permissions = ()


class ProductVector(MerchantOwned):
    product = models.OneToOneField(Product, models.CASCADE, primary_key=True, related_name="vector")
    model = models.CharField(max_length=200)
    dimensions = models.PositiveSmallIntegerField()
    digest = models.BigIntegerField()  # of the embedded text
    vector = HalfVectorField()

    class Meta:
        default_permissions = ()
