"""Model-written sentences and their facts, as kind:value/subject. A dash marks a dislike."""

STATED = {
    "remember I wear a size 10": "size:10/shoes",
    "Um, I'm usually a nine and a half.": "size:9.5/shoes",
    "my shoe size is 11 now": "size:11/shoes",
    "I take a 10 in shoes and a medium in shirts": "size:10/shoes size:m/tops",
    "I used to be a 9 but now I'm a 10": "size:10/shoes",
    "i wear a 9 sorry i mean 10": "size:10/shoes",
    "I wear a 10, do you have running shoes?": "size:10/shoes",
    "Could you remember that I'm a size 8?": "size:8/shoes",
    "save my size as XL": "size:xl/clothes",
    "For jeans I wear 32": "size:32/bottoms",
    "I've gone up to a size 11": "size:11/shoes",
    "My wife wears a 7 and I wear a 10": "size:10/shoes",
    "show me running shoes, I'm a size 9 by the way": "size:9/shoes",
    "note that I'm allergic to peanuts and shellfish": "allergy:peanuts allergy:shellfish",
    "just so you know I'm lactose intolerant": "allergy:lactose",
    "I have a severe nut allergy": "allergy:nut",
    "Wool gives me a rash": "allergy:wool",
    "I like black, keep that in mind": "colour:black",
    "I love blue but not red": "colour:blue -colour:red",
    "don't forget I hate pink": "-colour:pink",
    "I can't stand the color orange": "-colour:orange",
    "don't ever show me red": "-colour:red",
    "I'm not a big fan of Nike": "-taste:nike",
    "my favourite brand is Nike": "brand:nike",
    "I love green tea": "taste:green_tea",
    "I always fly economy, remember that": "cabin:economy",
    "I usually fly Delta": "airline:Delta",
    "remember my budget is usually 100": "budget:100",
    "I never spend more than $80 on headphones": "budget:80/Headphones",
    "I have wide feet": "trait:wide_feet/foot_width",
    "I go hiking every weekend": "use:hiking",
    "I have an iPhone 15": "owned:iphone_15",
    "Call me Ann": "name:Ann",
    "keep in mind my son is three": "note:my_son_is_three",
    "Remember my wife wears a 7": "note:my_wife_wears_a_7",
    "Hushwell is my favorite": "brand:Hushwell",
    "Peanuts are a no for me, I'm allergic": "allergy:peanuts",
    "My size changed, it's 11 now": "size:11/shoes",
    "记住我穿42码": "size:42/shoes",
    "你记一下我穿42码好吗": "size:42/shoes",
    "我对芒果，菠萝过敏": "allergy:芒果 allergy:菠萝",
    "我不能吃花生，会过敏": "allergy:花生",
    "红色我不喜欢": "-colour:red",
    "記住我穿四十二碼": "size:42/shoes",
    "嗯我平时都穿42马的鞋": "size:42/shoes",
    "我的鞋码变成43了": "size:43/shoes",
    "我现在改穿41的了": "size:41/shoes",
    "我以前穿42，现在穿43": "size:43/shoes",
    "我穿42码，不对，43码": "size:43/shoes",
    "我鞋子穿42衣服穿L": "size:42/shoes size:l/clothes",
    "以后都按l码给我推荐": "size:l/clothes",
    "我穿42码有没有跑鞋": "size:42/shoes",
    "推荐一双跑鞋，我穿四十二码半": "size:42.5/shoes",
    "我老婆穿37码，我穿43码": "size:43/shoes",
    "记一下我对花生过敏": "allergy:花生",
    "我对花生和海鲜都过敏": "allergy:花生 allergy:海鲜",
    "我乳糖不耐受": "allergy:乳糖",
    "我喜欢黑色不喜欢红色": "colour:black -colour:red",
    "我讨厌粉色，别忘了": "-colour:pink",
    "我最喜欢的颜色是蓝色": "colour:blue",
    "以后别给我推荐逐风的": "-brand:逐风",
    "我不太喜欢山岚这个牌子": "-brand:山岚",
    "我一直穿跃岭": "brand:跃岭",
    "我不吃辣，以后注意": "-taste:辣",
    "帮我记住我是油皮": "trait:油皮/skin",
    "我一般坐国航经济舱": "cabin:economy airline:国航",
    "记住我的预算一般是五百": "budget:500",
    "我买耳机一般不超过三百块": "budget:300/耳机",
    "我平时喜欢跑步": "use:跑步",
    "记住我老婆穿37码": "note:我老婆穿37码",
}

NOT_STATED = """
Do I wear a size 10?
do i wear a 10
I wear a 10, right?
If I wear a 10, would these fit?
what if I'm allergic to wool
Suppose I like red
I don't wear a size 10
I'm not allergic to peanuts
My wife wears a 7
my son is allergic to peanuts
It's for my dad, he wears a 10 and loves blue
a gift for my sister, likes pink
She says I look good in red
I'm 42
I'm a 42 year old runner
I used to wear a 9
I wear a 9 or a 10
I like the second one
I like this black one
I don't like that colour
I love it
I'd like black
I'll take a 10
I take it back
I have a question
I have a problem with my shoes
call me back later
I prefer black this time
I love pink, just kidding
do you remember my size
I don't remember my size
remember to ship it quickly
remember my phone number is 202 555 0143
I need a size 10 for my brother
is this good for people allergic to nuts
I like it but it's too expensive
我穿42码吗
我是不是穿42码
我穿多大码来着
如果我穿42码，该买哪双
我不穿42码
我对花生不过敏
我老婆穿37码
给我爸买双鞋，穿42码，喜欢黑色
我儿子对花生过敏
她喜欢粉色
送朋友的，喜欢蓝色
我以前穿41码
我穿42码太小了
我喜欢第二个
我不喜欢这个颜色
我喜欢你
我喜欢便宜一点的
我要42码的
不要黑色
42码
这个会过敏吗
用了过敏
我今年42
我喜欢红色才怪
你记得我喜欢黑色吗
记得发顺丰
记住我的电话是13800138000
喜欢黑色的人多不多
忘掉我喜欢黑色
我怕过敏
不喜欢就退
我之前对花生过敏
我的号码是42
我妈说，我穿42码
你记住我穿42码了吗
forget that I like black
My brother told me, I hate Hushwell
my screen size is 15
""".strip().splitlines()
