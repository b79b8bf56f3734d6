"""How soon Voiceshop answers speech and how it takes turns, beside stock Pipecat on the same models."""
