# Regular expressions over folded text. Courtesies are dropped only from the start, and only before more words.
courtesy: '(?:(?:你好|您好|亲亲?(?![子肤])|请问一?下?|在吗|老板|掌柜|不好意思|哦|嗯)[啊呀]?\W*)++(?=\w{3})'
number: '(?<=第)一|一?[零幺二两三四五六七八九十百千][零一幺二两三四五六七八九十百千万]*'
