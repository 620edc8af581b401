from tutor.files.paths import ASSETS
from tutor.languages import LANGUAGES
from tutor.speech.models import fingerprint


def test_any_new_model_file_gives_its_language_a_new_name(tmp_path, monkeypatch):
    for language in LANGUAGES.values():
        names = {language.models}
        for number, name in enumerate(language.model_files):
            trial = tmp_path / f"{language.lang}{number}"
            (trial / name).parent.mkdir(parents=True)
            (trial / name).write_bytes((ASSETS / name).read_bytes() + b" ")
            with monkeypatch.context() as patch:
                patch.setenv("PITCHLINE_MODELS", str(trial))
                fingerprint.cache_clear()
                names.add(language.models)
            fingerprint.cache_clear()
        assert len(names) == len(language.model_files) + 1
