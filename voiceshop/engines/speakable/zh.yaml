currencies:
  {¥: 元, CN¥: 元, RMB: 元, CNY: 元, $: 美元, US$: 美元, USD: 美元, A$: 澳元, AUD: 澳元, HK$: 港元, HKD: 港元, NT$: 新台币,
   TWD: 新台币, S$: 新加坡元, SGD: 新加坡元, CA$: 加元, CAD: 加元, €: 欧元, EUR: 欧元, £: 英镑, GBP: 英镑, JP¥: 日元,
   JPY: 日元, ₩: 韩元, KRW: 韩元}

units:
  {kg: 千克, KG: 千克, Kg: 千克, g: 克, mg: 毫克, lb: 磅, oz: 盎司, km: 公里, KM: 公里, m: 米, cm: 厘米, CM: 厘米, mm: 毫米,
   MM: 毫米, nm: 纳米, m²: 平方米, m2: 平方米, cm²: 平方厘米, km²: 平方千米, m³: 立方米, L: 升, l: 升, ml: 毫升, mL: 毫升,
   ML: 毫升, °C: 摄氏度, °F: 华氏度, °: 度, h: 小时, min: 分钟, ms: 毫秒, W: 瓦, w: 瓦, kW: 千瓦, KW: 千瓦, kWh: 千瓦时,
   Wh: 瓦时, V: 伏, mAh: 毫安时, mah: 毫安时, Hz: 赫兹, HZ: 赫兹, kHz: 千赫, MHz: 兆赫, GHz: G赫兹, dB: 分贝, db: 分贝,
   Pa: 帕, kPa: 千帕, lm: 流明, rpm: 转每分钟, km/h: 公里每小时, fps: 帧, kcal: 千卡, '"': 英寸, GB: GB, TB: TB, MB: 兆}

# After these a number is an amount, however long it is.
measures:
  [元, 块, 毛, 角, 美元, 欧元, 英镑, 港元, 日元, 个, 件, 双, 只, 条, 台, 款, 套, 张, 本, 瓶, 盒, 包, 袋, 箱, 支, 把, 床, 部, 副, 顶,
   对, 份, 种, 位, 名, 人, 次, 笔, 单, 天, 周, 小时, 分钟, 秒, 岁, 年, 点, 斤, 公斤, 千克, 克, 米, 厘米, 毫米, 公里, 升, 毫升, 倍,
   片, 颗, 粒, 罐, 杯, 根, 卷, 辆, 盏, 项, 组, 档, 万, 亿, 千, 百, 积分, 毫安, 像素, 瓦, 磅, 寸, 英寸, 平方, 以内, 以上, 以下, 左右]

# After these a number is a name, said digit by digit.
identifiers:
  [尾号, 单号, 编号, 号码, 手机号, 电话, 热线, 拨打, 致电, 验证码, 取件码, 优惠码, 券码, 邮编, 卡号, 账号, 货号, 型号, 证号, 工号,
   航班号, 末四位, 后四位, 房间号]

day_halves: {a: 上午, p: 下午}

rules:
  - {find: 'https?://[!-~]+', write: 链接}
  - {find: '\b([BCOP])2([BCOP])\b', write: '\1 to \2'}
  - {find: '(?<=\w)@(?=\w)', write: ' at '}
  - {find: '(?<![\w-])(?P<year>(?:19|20)\d\d)([-/.])(?P<month>1[0-2]|0?[1-9])\2(?P<day>3[01]|[12]\d|0?[1-9])(?![\w-])', read: date}
  - {find: '(?<![\w-])(?P<year>(?:19|20)\d\d)[-/](?P<month>1[0-2]|0[1-9])(?P<day>)(?![\w-])', read: date}
  - {find: '(?<![\d.])(?:19|20)\d\d(?= ?(?:年|款|版|新款))', read: digits}
  - {find: '(?<!\d)0(\d) ?(月|日|点)', write: '\1\2'}
  - {find: '(:\d\d) ?[-~–] ?(?=\d\d?:\d\d)', write: '\1到'}
  - {find: '(?<![\d:])(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?(?!\d)(?: ?(?P<half>[aApP])\.?[mM]\b\.?)?', read: time}
  - {find: '(?<=\d):(?=\d)', write: 比}
  - {find: '(?P<cue><identifiers>[是为: ]*|订单[: ]*(?=[A-Za-z]|\d{4}))(?P<code>[A-Za-z-]*\d(?:[A-Za-z\d*-]| (?=\d{3}))*+)(?!\.\d| ?<measures>)', read: identifier}
  - {find: '(?P<cue>给|打)(?P<code>(?:1|9)\d{4}|1[12]\d)(?=打|电话|热线)', read: identifier}
  - {find: '(?<![\d.])(?P<cue>)(?P<code>(?:\+86[ -]?)?1[3-9]\d[ -]?(?:\d{4}|\*{4})[ -]?\d{4}|0\d{2,3}-\d{7,8}|[48]00-\d{3,4}-\d{3,4})(?!\d| ?元)', read: identifier}
  - {find: '(?<![\w.])(?P<cue>)(?P<code>(?:[A-Z]{1,4}-?\d{5,}|\d{6,}-\d{3,})[A-Z\d-]*+)(?! ?<measures>)', read: identifier}
  - {find: '(?<![\d.])(?P<cue>)(?P<code>\d{3,4})(?= ?(?:室|房间))', read: identifier}
  - {find: '(?<!\d)-(?=<currencies> ?\d)', write: 减}
  - {find: '(满 ?<currencies>?<number>元?) ?- ?(?=<currencies>?\d)', write: '\1减'}
  # Run together, 满三百减五十 is heard as 满三百五十.
  - {find: '(满 ?<currencies>?<number>元?) ?减', write: '\1、减'}
  - {find: '(?<=\d)元 ?[-~–] ?(?=\d)', write: 元到}
  - {find: '(?<![A-Za-z])(?P<currency><currencies>) ?(?P<amount><number>)(?: ?[-~–] ?<currencies>?(?P<upper><number>))?(?P<scale>[万亿]?)(?: ?元)?', read: money}
  - {find: '(?P<amount><number>)(?P<upper>)(?P<scale>) ?(?P<currency>CNY|RMB|USD|EUR|GBP|HKD|JPY)\b', read: money}
  - {find: '(?P<amount><number>)(?: ?[-~–] ?(?P<upper><number>))?(?P<scale>)(?P<currency>) ?元', read: money}
  - {find: '(?<![\d.])[1-9][1-9](?= ?折)', read: digits}
  - {find: '(<number>)%? ?[-~–] ?(<number>) ?%', write: '百分之\1到百分之\2'}
  - {find: '(<number>) ?%', write: '百分之\1'}
  - {find: '(?<![\w./])([1-9])/([2-9]|1[0-6])(?![\w./]| ?[码号])', write: '\2分之\1'}
  - {find: '(?<=\d)[wW](?=[张人件次条份+])', write: 万}
  - {find: '(\d ?<units>?) ?[x×*X] ?(?=\d)', write: '\1乘'}
  - {find: '(?<![A-Za-z]) ?[x×] ?(\d+)(?![\w.])', write: ' \1件'}
  - {find: '(?<![A-Za-z\d.])(?P<amount><number>) ?(?P<unit><units>)(?![A-Za-z]|码)', read: unit}
  - {find: '(?<=\d) ?[-–] ?(?=\d)| ?~ ?(?=-?\d)', write: 到}
  - {find: '(?<=[克米升瓦度])[-–](?=\d)(?<![温湿]度.)', write: 到}
  - {find: '(?<!\w)-(?=\d)', write: 负}
  - {find: '(?<=[元克米])/(?=<measures>|月)', write: 每}
  - {find: '(?<=[A-Za-z])\d{3,}(?![\d.])|(?<![\d.,])(?:0\d+|\d{7,}+(?!\.\d| ?<measures>))', read: digits}
  - {find: '(?<!\d)\d++(?:\.\d+){2,}', read: dotted}
  - {find: '(?<![\w.第周期])(?<!第 )(?<![\d.]到)2(?= ?(?:到\d+ ?)?<measures>)(?! ?(?:年级|单元))', write: 两}
  - {find: '(?<=\d到)2(?= ?<measures>)', write: 两}
  - {find: '(?P<ordinal>第 ?)?(?P<amount><number>)', read: number}
  - {find: '≥|>=', write: 大于等于}
  - {find: '≤|<=', write: 小于等于}
  - {find: '±', write: 正负}
  - {find: '\+', write: 加}
  - {find: '=', write: 等于}
  - {find: '&', write: 和}
  - {find: '×', write: 乘}
  - {find: ' ?/ ?', write: 、}
  - {find: '(?<=[一-鿿]) +(?=[零幺一二两三四五六七八九十百负])|(?<=[零幺一二两三四五六七八九十百千万]) +(?=[一-鿿])', write: ''}
  - {find: '-', write: ' '}
