# One digit of a number that is read out.
digit: '[0-9零〇幺一二两三四五六七八九]|\b(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple)\b'
# Any of these makes a sentence an address.
address:
  - '(?:路|街|道|巷|弄|胡同|村|里)[^,。]{0,6}?[0-9零一二三四五六七八九十百]{1,6} ?[号號弄]'
  - '[0-9一二三四五六七八九十] ?(?:[号號][楼樓院]|[栋棟幢]|单元|單元)|[0-9零一二三四五六七八九]{3} ?室'
  - '(?:省|市).{1,8}[区區县縣].{1,12}(?:路|街|道|镇|鎮|乡|村|园|苑|厦)'
  - '(?:地址|住址)(?:是|为|改成|改为|改到|换成|:)(?!什么|哪|多少)|(?:我|家)住在?.{2}'
  - '(?:寄|送)[到去往至].{0,20}(?:路|街|小区|大厦|公寓|花园|广场|村|苑)'
  - '\b\d{1,6}[a-z]?,? (?:[\w.''-]{1,20} ){1,3}(?:street|st|avenue|ave|rd|boulevard|blvd|lane|ln|dr|terrace|parkway|pkwy|highway|hwy|crescent|plaza)\b'
  - '\b\d{1,6}[a-z]?,? (?-i:(?:[A-Z][\w.''-]{0,20} ){1,3}(?:Road|Drive|Way|Court|Ct|Place|Square|Circle|Close|Loop|Trail|Broadway))\b'
  - '\b(?:to|at) \d{1,6}[a-z]? (?:[\w.''-]{1,20} ){0,3}(?:road|drive|way|court|place|square|circle|close|loop|broadway)\b'
  - '\b(?:apt|apartment|suite|p\.? ?o\.? box)\.? ?#?\d|(?-i:\b[A-Z]{2},? \d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b)'
  - '\b(?:address is|address to|address:|i live (?:at|on))'
