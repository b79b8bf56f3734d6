"""What a shopper who asks about offers may be told."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import F, Q
from django.utils import timezone

from catalog.models import Variant
from orders import rules
from orders.models import Discount
from voiceshop.models import Merchant

MAX_ON_SALE = 3


@dataclass(frozen=True)
class Offers:
    thresholds: Sequence[Discount]  # from the lowest spend up
    coupons: Sequence[Discount]  # only public ones that can still be used
    shipping_fee: Decimal
    free_shipping_from: Decimal | None  # None also when shipping is always free
    on_sale: Sequence[Variant]  # of different products, the largest savings first

    def __bool__(self) -> bool:
        return bool(self.thresholds or self.coupons or self.on_sale or self.free_shipping_from is not None)


def current_offers(merchant: Merchant) -> Offers:
    shop = rules.rules_of(merchant)
    told = Discount.objects.filter(rules.running(), Q(key="") | Q(public=True)).order_by("minimum", "pk")
    return Offers(
        [row for row in told if not row.key],
        [row for row in told if row.key and not rules.used_up(row)],
        shop.shipping_fee,
        shop.free_shipping_from if shop.shipping_fee else None,
        _on_sale(),
    )


def _on_sale() -> list[Variant]:
    now = timezone.now()
    reduced = (
        Variant.objects.filter(active=True, sale_price__lt=F("price"), product__published=True)
        .exclude(Q(sale_starts__gt=now) | Q(sale_ends__lte=now) | Q(stock=0))
        .select_related("product")
        .order_by(F("sale_price") - F("price"), "pk")
    )
    products: dict[int | None, Variant] = {}
    for variant in reduced[:60]:
        if variant.on_sale:
            products.setdefault(variant.product_id, variant)
    return list(products.values())[:MAX_ON_SALE]
