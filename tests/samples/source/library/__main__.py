"""Serves the library and its two partner services on loopback."""

import json
import re
import traceback
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

from . import api, pages, settings
from .store import Row

ROUTES: dict[str, Callable[..., api.Reply]] = {
    "GET /": pages.home,
    "GET /books/*": pages.book,
    "GET /account": pages.account,
    "GET /api/health": api.health,
    "GET /api/books": api.search,
    "POST /api/books": api.add_book,
    "GET /api/books/*": api.get_book,
    "DELETE /api/books/*": api.withdraw_book,
    "GET /api/books/*/similar": api.similar,
    "PUT /api/books/*/cover": api.save_cover,
    "GET /api/isbn/*": api.look_up,
    "POST /api/members": api.enrol,
    "GET /api/members/*": api.get_member,
    "POST /api/loans": api.lend,
    "POST /api/loans/*/renew": api.renew,
    "POST /api/loans/*/return": api.take_back,
    "GET /api/fines/quote": api.quote_fine,
    "POST /api/payments": api.pay,
    "POST /api/reminders": api.remind,
    "GET /api/reminders/*": api.get_reminder,
    "GET /api/reports/*": api.report,
}
PARTNERS: dict[int, Row] = {
    settings.ISBN_PORT: {"publisher": "Harbour Press"},
    settings.PAYMENTS_PORT: {"state": "settled"},
}
UNAVAILABLE = "<html><body><h1>503 Service Unavailable</h1>No server is available to handle this request.</body></html>"


def dispatch(request: str, data: Row) -> api.Reply:
    try:
        for route, handler in ROUTES.items():
            if match := re.fullmatch(route.replace("*", "([^/]+)"), request):
                return handler(data, *match.groups())
        raise api.Refusal(404, f"no route for {request}")
    except api.Refusal as refusal:
        return refusal.status, {"error": HTTPStatus(refusal.status).phrase, "detail": str(refusal)}
    except Exception:  # noqa: BLE001 - any crash of a handler is a 500
        if " /api/" not in request:
            return 500, "<title>Error</title><h1>Internal Server Error</h1>"
        return 500, {"error": "Internal Server Error"} | ({"trace": traceback.format_exc()} if settings.DEBUG else {})


class Handler(BaseHTTPRequestHandler):
    def answer(self) -> None:
        url = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        port = self.connection.getsockname()[1]
        reply: api.Reply = 503, UNAVAILABLE
        if port in PARTNERS:
            reply = 200, PARTNERS[port]
        elif settings.HEALTHY_BACKEND:
            reply = dispatch(
                f"{self.command} {url.path}", dict(parse_qsl(url.query)) | (json.loads(sent or "{}") or {})
            )
        status, body = reply
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response_only(status)
        self.send_header("Content-Type", "text/html; charset=utf-8" if isinstance(body, str) else "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_DELETE = answer


for listening in settings.LISTENING:
    Thread(target=ThreadingHTTPServer(("127.0.0.1", listening), Handler).serve_forever).start()
print("ready", flush=True)
