# Regular expressions over folded text, for pointing at products and options. Line breaks in one mean nothing.
# Character classes include what recognisers write for the right word, as in 弟二格 and 钱两款.
counter: '[个款件双台条只套种瓶盒把部本副支张床顶辆项格各哥宽]'
ordinal: '(?:第|(?<![快传投邮当本外各产拖扫落工土降最压兄小高])[弟地低帝递](?=.{{counter}})) ?'
ordinal_end: '(?![次天年周代方轮步页层季期时十百0-9]|.?(?:半价|打折|[0-9一二三四五六七八九]折|订单|包裹|快递)) ?{{counter}}?'
listed: '(?:^|(?<=[123一二三][和跟与、])|(?<=对比)|(?<=比较))'
listed_end: '(?=[和跟与、吧哪]|\W*$)'
numbered: '(?<![0-9a-z一二三四五六七八九十月])'
first: |-
  {{ordinal}}[一衣依医1]{{ordinal_end}}|{{numbered}}[1一]号(?![电机楼线])|{{listed}}[1一]{{listed_end}}
  |头一[个款件双]|前者|最?(?:左边|上面|前面)的?(?:那一?[个款件双]|的)|最开始那[个款]
second: '{{ordinal}}[二儿耳贰而2]{{ordinal_end}}|{{numbered}}[2二]号(?![电机楼线])|{{listed}}[2二]{{listed_end}}'
third: '{{ordinal}}[三山伞散叁3]{{ordinal_end}}|{{numbered}}[3三]号(?![电机楼线])|{{listed}}[3三]{{listed_end}}'
fourth: '第[四4]{{ordinal_end}}'
fifth: '第[五5]{{ordinal_end}}'
sixth: '第(?:[六七八九十6-9]|[1-9][0-9]){{counter}}'
last: '(?:最后面?|倒数第[一1]|最?右边|最?下面|后面|末尾)的?(?:[那这]?一?{{counter}}|的)|后者'
last_but_one: '倒数第[二2]{{counter}}?'
middle: '(?:中间|当中)的?(?:[那这]?一?{{counter}}|的)'
first_two: '(?:前面?|头|[钱千签])[两俩2二亮辆](?:{{counter}}(?!月)|$)|前俩'
first_three: '(?:前面?|头|钱)[三3]{{counter}}(?!月)'
last_two: '最?后面?(?:[两2二]{{counter}}|俩)'
all: '[这那](?:[两三几23]{{counter}}|[俩仨些])|[它他]们|[两三23]{{counter}}都|全都|全部都?要|都要'
other: '另外?的?那?一{{counter}}|另外那{{counter}}|剩下的?那{{counter}}'
cheap: '(?:便宜|实惠|划算|[变边偏][宜一移])'
alone: '(?=[也加来给放吧呢啊有多是怎好就和跟]|\W|$)'
cheapest: |-
  (?:最|比较|更|较)?{{cheap}}(?:一?[点些]儿?)?的?[那这]一?{{counter}}|最{{cheap}}的{{alone}}
  |价格?最低的(?:那{{counter}})?|(?<=[要买拿选])便宜的(?=吧|\W*$)
dearest: |-
  (?:最|比较|更|较)?贵(?:一?[点些]儿?)?的?[那这]一?{{counter}}|最贵的{{alone}}
  |价格?最高的(?:那{{counter}})?|(?<=[要买拿选])贵的(?=吧|\W*$)
priced_after: '(?:块钱?|元)?的?(?:[那这]一?{{counter}}|的(?=[吧呢啊和跟]|\W|$))'
this: |-
  (?:刚才|刚刚|之前|先前)(?:说|看|推荐|介绍)?的?[那这]一?{{counter}}|[这那]一?{{counter}}(?![月星礼])|(?<!其)它|就[他她]|该[款商]品?
pointed: '[那这]一?{{counter}}'
conjunction: '和|跟|与|还是|或者|、|比|vs|还有|以及'
correction: '不对|不是|算了|改成|换成|错了|我是说|应该是|,还是'
colour: '[黑白红蓝绿黄灰粉紫棕金银]色'
# Words that titles may hold but that never name one.
nameless: |-
  [这那哪一两几][个款件双台条只套种]|我[想要]|想要|一[下点些]|可以|有没有|[没还]有|多少|什么|怎么|不[要是]|就[要是]|购物车|适合|推荐|看看|的|{{colour}}
name_end_after: |-
  的?(?:[那这]一?{{counter}})?(?:\W|$|[吧呢啊呀吗嘛了和跟与比就也都还有是多怎好哪加放来给要我帮能可不换改下买挺看太]|[0-9一二两三四五六七八九十]|[smlx]+码|{{colour}})
refusal_before: |-
  (?:(?<![要是用欢想])不(?:想要|想买|想看|需要|太?喜欢|考虑|接受|要|是|买|看|用|爱|穿)|(?<![特区分类级识])别(?:给我|再)?(?:推荐|要|是|拿|选)?(?!的)|除了|除去|排除|去掉|讨厌|拒绝|不能是|只要不是)
  (?:再|给我|推荐|那种|这种|有|带|太)*(?:[^\W的]{1,4}(?:和|或者?|跟|、))?
refusal_after: |-
  色?的?(?:牌子?的?)?(?:就|我|都|先)*(?:不要|不行|不考虑|不喜欢|不好看|不想要|不合适|算了|除外|以外|之外|排除)(?=[了的吧啊都,.!。 ]|$)
size_before: '(?:尺码|码数|鞋码|尺寸|号码?)(?:是|为|要|选|:)?|穿'
size_after: '[码马嘛玛妈](?!上)|号(?![电机楼线])|的脚'
half_after: '[码马号]?半'
tenths_after: '米([一二三五八1-9])'
counted_before: '第|[¥$]'
counted_after: '[个件双台条只套瓶盒包箱款块元岁]|公里|[以之][内下]|左右'
first_value: '前者|前面那个|第一种|最小的|小一?点的'
last_value: '后者|后面那个|最后一种|最大的|大一?点的'
filler: '[那就要我的吧啊呀呢嗯哦来选有吗]|[^\w.]'
# A size only where the clause ends with it: "in large", "in 11".
size_hint_before: '(?!)'
# A question about what is at hand, whose other words name no product.
subject: '(?!)'
asking: '(?!)'
# A colour word that is the end of another word.
colourless: '(?<=[明蛋美增空坦提亮])白的|(?<=[奶面米蜜花淀散藕蛳衣豆白带含掉卡浮])粉的'
# A lone letter after this is a size, as in 黑色L.
lettered_before: '[色的]'
