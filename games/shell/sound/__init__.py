"""The synthesiser, the mixer, and music: how a song is arranged, rendered and streamed."""
