comma: 、
and: 和
or: 还是
back: [说回刚才。, 我们接着刚才的。]
blocked: 这部分内容我不方便介绍。
failed: 抱歉，刚才出了点问题，请再试一次。
refused: 抱歉，这个现在办不了。
unclear: 抱歉，我没听明白，可以换个说法吗？
either: 或
