"""Draws the demo products, so that the demo needs no outside host."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from voiceshop.core.resources import read_yaml

_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 72 72" width="480" height="480">
<path d="M-12-12h72v72h-72z" fill="#fff"/><path d="M-12-12h72v72h-72z" fill="#{colour}" opacity=".1"/>
<circle cx="24" cy="24" r="27" fill="#fff" opacity=".75"/>
<g stroke="#{colour}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
<path d="{shape}" fill="#{colour}" fill-opacity=".25"/><path d="{lines}" fill="none"/></g></svg>"""


@require_safe
@cache_control(public=True, max_age=86400)
def picture(request: HttpRequest, name: str, colour: str) -> HttpResponse:
    outline = read_yaml("catalog.importing.demo", "pictures.yaml").get(name)
    if outline is None:
        raise Http404
    return HttpResponse(_SVG.format(shape=outline[0], lines=outline[1], colour=colour), content_type="image/svg+xml")
