"""Files on disk: where they live, writing them whole, their formats, archives and downloads."""
