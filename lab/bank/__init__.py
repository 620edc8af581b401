"""The bundled English template bank."""
