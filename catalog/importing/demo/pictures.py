"""Draws the demo products, so that the demo needs no outside host."""

from zlib import crc32

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from voiceshop.core.resources import read_yaml

_BACKDROPS = ("dcebff", "ffe6d6", "dcf3e6", "ece3ff", "fff2c9", "ffe1ec")
_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 72 72" width="480" height="480">
<path d="M-12-12h72v72h-72z" fill="#{backdrop}"/>
<g stroke="#{colour}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
<path d="{shape}" fill="#fff"/><path d="{shape}" fill="#{colour}" fill-opacity=".25"/>
<path d="{lines}" fill="none"/></g></svg>"""


@require_safe
@cache_control(public=True, max_age=86400)
def picture(request: HttpRequest, name: str, colour: str) -> HttpResponse:
    outline = read_yaml("catalog.importing.demo", "pictures.yaml").get(name)
    if outline is None:
        raise Http404
    backdrop = _BACKDROPS[crc32(f"{name}{colour}".encode()) % len(_BACKDROPS)]
    drawn = _SVG.format(shape=outline[0], lines=outline[1], colour=colour, backdrop=backdrop)
    return HttpResponse(drawn, content_type="image/svg+xml")
