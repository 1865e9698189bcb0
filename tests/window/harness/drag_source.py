"""A small window from which a path can be dragged, as from a file manager. Prints a line once it is shown."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "Gdk": "3.0"})
from gi.repository import Gdk, Gtk

window = Gtk.Window(default_width=300, default_height=200)
window.move(1550, 950)
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
window.drag_source_add_uri_targets()
window.connect("drag-data-get", lambda _window, _context, data, *_: data.set_uris([Path(sys.argv[1]).as_uri()]))
window.connect("map-event", lambda *_: print("shown", flush=True))
window.show_all()
Gtk.main()
