"""Times the compliance screen on one sentence, with 50,000 words listed, in processor time."""

import os
import random
import string
import time

import django
import numpy as np

SENTENCES = {
    "Mandarin, clean": "第一款轻云二代跑鞋，399元，鞋面透气，缓震适合每天五公里的慢跑，现在有货。",
    "Mandarin, reworded": "這是全網最低的價格，也是跑步的最佳選擇，还可以治疗颈椎病，违 禁 词也在这里。",
    "English, clean": "First, the Aero 2 running shoes at $89.90, with soft cushioning for daily runs of up to 5K.",
    "English, reworded": "These are the best shoes in the world, and this sentence has a forbidden phrase in it too.",
}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "voiceshop.settings")
    django.setup()
    from compliance.matching import WordList
    from compliance.screening import Screen

    # The sentences' own characters are mixed in, so that the search meets many beginnings of listed words.
    han = [c for c in "".join(SENTENCES.values()) if "一" <= c <= "龥"] * 10 + [chr(0x4E00 + n) for n in range(3000)]
    rng, words = random.Random(1), {"违禁词", "forbidden phrase"}
    while len(words) < 50_000:
        letters, shortest = rng.choice([(han, 3), (string.ascii_lowercase, 5)])
        words.add("".join(rng.choices(letters, k=rng.randint(shortest, shortest + 4))))
    started = time.thread_time()
    screen = Screen((WordList("shop", [(word, "replace", "-") for word in words]), WordList("platform", [])))
    print(f"Building the list: {time.thread_time() - started:.2f} s")
    for name, sentence in SENTENCES.items():
        times = []
        for number in range(2000):
            started = time.thread_time()
            matches = screen(f"{sentence} {number}").matches
            times.append((time.thread_time() - started) * 1000)
        p50, p99 = np.percentile(times, [50, 99])
        print(f"{name:20} {len(matches)} hits   p50 {p50:.3f} ms   p99 {p99:.3f} ms")


if __name__ == "__main__":
    main()
