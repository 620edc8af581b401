"""A local stand-in for audio-cmn."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import unquote


@contextmanager
def voice_server(content_of):
    """Serves `content_of(path)`, or a 404 for None. Replies wait while `.open` is cleared."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = unquote(self.path).lstrip("/")
            server.asked.append(path)
            server.open.wait(30)
            content = content_of(path)
            self.send_response(404 if content is None else 200)
            self.send_header("Content-Length", str(len(content or b"")))
            self.end_headers()
            self.wfile.write(content or b"")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.open, server.url = [], Event(), f"http://127.0.0.1:{server.server_port}/"
        server.open.set()
        thread = Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield server
        finally:
            server.open.set()
            server.shutdown()
            thread.join()
