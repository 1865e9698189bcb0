"""How this deployment of the library is set up."""

import os
from datetime import date
from pathlib import Path

PORT = int(os.environ["LIBRARY_PORT"])
DEBUG = os.environ.get("LIBRARY_DEBUG") == "1"
TODAY = date.fromisoformat(os.environ.get("LIBRARY_TODAY", "2026-12-01"))
ISBN_PORT = PORT + 1
PAYMENTS_PORT = PORT + 2
LISTENING = [PORT, ISBN_PORT, PAYMENTS_PORT]
HEALTHY_BACKEND = True
COVER_STORE = Path("covers.bin")
REPORT_POOL_SIZE = 4
REPORT_WARM_UP_SECONDS = 0
MAILER_WARM_UP_SECONDS = 0
