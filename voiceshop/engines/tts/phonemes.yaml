# eSpeak's English sounds, as Kokoro writes them. Longer keys are tried first.
kokoro_symbols:
  {eɪ: A, aɪ: I, aʊ: W, oʊ: O, ɔɪ: "Y", dʒ: ʤ, tʃ: ʧ, ɚ: əɹ, ɜː: ɜɹ, r: ɹ, ɐ: ə, ɾ: T, ʔ: t, x: k, ː: ""}

# The names of the letters, in Kokoro's symbols.
letters:
  {a: ˈA, b: bˈi, c: sˈi, d: dˈi, e: ˈi, f: ˈɛf, g: ʤˈi, h: ˈAʧ, i: ˈI, j: ʤˈA, k: kˈA, l: ˈɛl, m: ˈɛm, "n": ˈɛn,
   o: ˈO, p: pˈi, q: kjˈu, r: ˈɑɹ, s: ˈɛs, t: tˈi, u: jˈu, v: vˈi, w: dˈʌbəlju, x: ˈɛks, "y": wˈI, z: zˈi}

# Short words that shops write in capitals and nobody spells out.
said_as_words: [pro, max, air, one, new, top, fit, run, go, sim, ram, rom, pin, lan, gap, ace, neo, zen]

# Shop words that the dictionary reads wrongly.
readings:
  只: zhi1
  只有: zhi3 you3
  只剩: zhi3 sheng4
  只要: zhi3 yao4
  只能: zhi3 neng2
  只需: zhi3 xu1
  长: chang2
  长款: chang2 kuan3
  长袖: chang2 xiu4
  长裤: chang2 ku4
  长跑: chang2 pao3
  加长: jia1 chang2
  超长: chao1 chang2
  时长: shi2 chang2
  重新: chong2 xin1
  重说: chong2 shuo1
  重试: chong2 shi4
  重发: chong2 fa1
  还款: huan2 kuan3
  退还: tui4 huan2
  便宜: pian2 yi5
  薄款: bao2 kuan3
  轻薄: qing1 bo2
  调节: tiao2 jie2
  可调: ke3 tiao2
  速干: su4 gan1
  干: gan1
  弹力: tan2 li4
  回弹: hui2 tan2
  高弹: gao1 tan2
  弹: tan2
  为您: wei4 nin2
  差价: cha1 jia4
  色差: se4 cha1
  尺码: chi3 ma3
  背包: bei1 bao1
  转人工: zhuan3 ren2 gong1
  咖色: ka1 se4
  藏青: zang4 qing1
  藏蓝: zang4 lan2
  嗯: en1
