import subprocess
import sys

import pytest

from scripts import build_app


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "cp932"])
def test_the_builds_own_check_reads_the_app_in_any_systems_encoding(monkeypatch, encoding):
    run, said = subprocess.run, "Landlord · results of deal 1 – Ann".encode(encoding, "replace")
    app = [sys.executable, "-c", f"import sys; sys.stdout.buffer.write({said!r})"]
    monkeypatch.setattr(subprocess, "run", lambda _, **how: run(app, **how))
    build_app.play_a_deal()
    app[-1] = "print('It would not start')"
    with pytest.raises(SystemExit, match="It would not start"):
        build_app.play_a_deal()
