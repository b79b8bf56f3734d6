"""Speech, embedding and language models behind small interfaces."""
