# ruff: noqa: E501
from catalog.importing.formats import open_file, read_drafts
from catalog.importing.saving import save
from catalog.models import Product, Variant

OWN = """parent,sku,title,price,stock,category,option:Size,attribute:Material,description
tee,T-S,Plain tee,19.00,5,Clothes>Tops,S,Cotton,<p>Soft &amp; light</p><script>x()</script><p>Washable</p>
tee,T-M,,21.00,0,,M,,
,0012,Mug,8.50,,Home,,,Holds <400 ml
"""

SHOPIFY = """Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Variant SKU,\
Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,\
Variant Barcode,Image Src,Cost per item
cap,Cap,<b>Wool</b> cap,Acme,Hats,true,COLOR,Red,SAME,shopify,3,deny,10.00,12.00,'00123,https://example.com/1.png,4.44
cap,,,,,,,Blue,SAME,shopify,-2,deny,10.00,,,,4.44
cap,,,,,,,Green,,shopify,0,continue,10.00,,,,4.44
cap,,,,,,,,,,,,,,,https://example.com/2.png,
pin,Pin,,Acme,Badges,false,Title,Default Title,,,0,deny,2.00,,,,1.11
"""

WOOCOMMERCE = r"""ID,Type,SKU,Name,Published,Short description,Description,In stock?,Stock,Sale price,Regular price,\
Date sale price ends,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)
12,variation,,Scarf - Red,1,,,1,4,15,20,2040-01-31,,,id:11,Color,Red,,
11,variable,scarf,Scarf,1,Warm.,Long.\nSoft.,1,,,,,"Sale, Clothes > Scarves","https://example.com/a.png, \
https://example.com/b.png",,Color,"Red, Blue",Material,Wool
13,variation,scarf-b,Scarf - Blue,1,,,0,,,20,,,,scarf,Color,Blue,,
14,"simple, virtual",card,Gift card,-1,,,1,,,50,,Uncategorized,,,,,,
15,grouped,set,Set,1,,,1,,,,,,,,,,,
""".replace("\\\n", "")

GOOGLE = """<?xml version="1.0" encoding="UTF-8"?>
<rss xmlns:g="http://base.google.com/ns/1.0" version="2.0"><channel><title>Shop</title>
<item><g:id>B1</g:id><title>Belt</title><g:shipping><g:price>4.00 USD</g:price></g:shipping><g:price>30.00 USD</g:price>
<g:item_group_id>B</g:item_group_id><g:availability>in_stock</g:availability><g:size>90</g:size><g:material>Leather</g:material>
<g:sale_price>25.00 USD</g:sale_price><g:sale_price_effective_date>2040-01-01T00:00Z/2040-02-01T00:00Z</g:sale_price_effective_date></item>
<item><g:id>B2</g:id><title>Belt</title><g:price>30.00 USD</g:price><g:item_group_id>B</g:item_group_id>
<g:availability>out of stock</g:availability><g:size>95</g:size><g:material>Leather</g:material></item>
</channel></rss>"""

BACK_OFFICE = """商品资料导出
名称（必填）,条码,进货价（必填）,价格（成本）,销售价（必填）,库存量,颜色,商品状态
保温杯,0690001,33.33,33.33,"￥1,299.00",12件,白色,上架
保温杯,0690002,33.33,33.33,59元,3,黑色,下架
雨伞,,7.77,7.77,"12,50",,,上架
"""


def load(merchant, text, encoding="utf-8"):
    data = text if isinstance(text, bytes) else text.encode(encoding)
    return save(merchant, read_drafts(merchant, open_file(data)), "test")


def variants(*fields):
    return list(Variant.objects.order_by("pk").values_list(*fields))


def snapshot():
    return list(Product.objects.order_by("pk").values()), list(Variant.objects.order_by("pk").values())
