"""Replies to "shall I do it?", model-written and model-labelled."""


def _cases(block):
    return [case.strip() for line in block.strip().splitlines() for case in line.split("|")]


NEVER_YES = {
    "zh": _cases("""
    不确认|确认一下价格|好的我再想想|可以便宜点吗|嗯|嗯嗯|哎|哦|啊|呃
    嗯。|恩|不|不要|不要了|要了|不行|不可以|不好|不对|不是
    好的，但是换成蓝色|可以，不过我要两个|行，等我问下老婆|好的等一下|好，先别|好吗
    可以吗|行不行|好不好|对不对|是不是|要不要
    确认吗|确认下单吗|确认下单嘛|确认下单么|确认下单妈
    确认下单马|确认下单？|请确认|是否确认下单|一共三百九十九元，确认下单吗|确认请说确认
    确认取消吗|确认退款吗|确认修改吗|下单吗|单吗|要下单吗
    请问确认吗|说确认就可以|您确认吗|需要我帮您下单吗|我确认一下|确认下|让我确认下地址
    我再确认一下|怎么确认|确认什么|确认了会怎样|还没确认|没确认|别确认
    先不确认|无法确认|不能确认|不太确定|我不确定|确定吗|你确定|确定？
    好贵|好贵啊|好像不对|好的吧也许|好烦|好慢|好了好了别说了|好了|行了
    行了行了|你好|您好|好久|还好|好多钱|好的好的我知道了再说吧|好个屁|好什么好
    可以退吗|可以开发票吗|可以改地址吗|可以再看看|可以的话明天再买|可能吧|可疑
    刻意|可以不买吗|也不是不可以|不是不行|应该可以|大概行|或许
    对了|对了还有个问题|对不起|对吧|对吗|对比一下|是吗|是吧|是多少钱
    是的话就算了|是这个价吗|但是|湿的|试试|统一|同一个|不同意|我没同意
    如果包邮就下单|便宜十块我就确认|明天再下单|等会下单|待会儿确认|晚点再说
    下次吧|改天|发工资再买|我老公说好|他说可以|我刚才说好了吗
    下单了吗|下单了没|已经下单了？|别下单|不下单|先不要下单|下单前我想问下
    下单有优惠吗|怎么下单|买不起|不买|卖吧|买吗|买不买呢|买个别的
    好的不要了|是的不对|对，不是这个|好，算了|可以，取消吧，不，等等|确认，不对不对|好的…
    好的...|好的，那|好，然后|那就|我要|我|确|认
    谢谢|谢谢观看|请不吝点赞订阅|再见|知道了|收到|明白|随便|都行
    再说一遍|多少钱|转人工|没问题吗|有问题|没，问题|不，确认|步确认|部要|布行
    好👎|确认❌|好？|ok吗|ok个鬼|1|确认2件|确认，地址改成公司|好的两个
    行，用优惠券|没有|没钱|呵呵|想得美|才不要|才怪|好才怪|不確認|確認一下價格
    """),
    "en": _cases("""
    no|nope|nah|not yet|don't|do not confirm|I don't confirm
    I can't confirm|not okay|not sure|I'm not sure|never|no thanks|no way
    yes but in blue|yes but cheaper|yes if shipping is free|yes, wait|yes no
    yeah no|no yeah|yeah right|yeah, I don't think so|yes, two of them
    yes?|ok?|sure?|confirm?|are you sure
    is that ok|is it confirmed|did you place the order|what am I confirming|can I confirm later|should I
    ok let me think|ok hold on|okay wait|okay so|ok and|ok but
    okay um|ok...|ok what's the total|ok how much is shipping|okay never mind|ok bye
    shall I place the order|shall I place the order?|do you want me to place the order
    say yes to confirm|to confirm|confirm or cancel|yes or no
    the total is 49 dollars, shall I place the order|would you like to confirm
    shall I cancel it|should I request the refund|shall I go ahead
    confirm the price first|confirm my address|let me confirm
    just to confirm|I want to confirm the size|I need to confirm with my wife
    hmm|mm|uh huh|mhm|um|uh|oh|ah|huh|you|thank you|thanks|thanks for watching|bye|please|so|well|the|I|it
    maybe|probably|I guess|I think so|perhaps|possibly|might as well not
    I suppose|whatever|kind of|sort of|almost|later|tomorrow|yes tomorrow
    I'm good|I'm fine|I'm okay|that's okay|it's fine|good grief
    good question|good morning|great, another mistake|fine, forget it|right|alright stop
    sure is expensive|sure, when pigs fly|absolutely not|definitely not|of course not
    certainly not|correct the address|go back|go away|do it later
    don't do it|don't go ahead|do not place the order
    don't buy it|place the order tomorrow|buy something else|I'll buy it if it's cheaper
    yesterday|yes sir but no|eyes|yet|yell|okay google
    book|oak|he said yes|my wife says ok|I said yes by mistake|I didn't say yes|I never agreed
    no, problem|no. confirm|yes 👎|ok ❌|1
    yes x2|yes and add socks|yes use my coupon|yes to a different address|can you do it cheaper|repeat that
    how much|talk to a human|wait|hold on|one moment|stop|I see|got it
    why|what|unconfirm|disagree|I do not|I do want to change it|yes-|okay, actually
    """),
}

PLAIN_YES = {
    ("zh", "order"): _cases("""
    确认|确认。|确认下单|确定|好|好的|好的！|好啊|好呀|行|行啊
    可以|可以的|是的|是|对|对的|对对对|没问题|没错|嗯，好的|嗯嗯可以|好的，谢谢
    下单|下单吧|好，下单吧|帮我下单|那就下单吧|买|买了|买吧|就这样|就这样吧
    就要这个|我确认|我确定|同意|OK|ok的|好嘞|要|我要了|提交订单
    是的，确认|对，没错|可以，下单|没问题，下单吧|確認|確認下單|好的，麻烦你了|确人
    雀认下单|确认下蛋|夏单吧|号的|确认，确认|当然|成交|行吧
    好的好的|可以可以|确认购买|地址没错，下单吧|嗯对|是的是的|赶紧下单
    确认订单|好的确认一切无误|请下单|付款吧|对，就这个|可以下单了|那好吧
    """),
    ("zh", "cancel"): _cases("""
    确认|确认取消|是的，取消|取消吧|对，取消订单|好的|帮我取消|取消|确定取消|是的|嗯，取消掉吧|曲消吧|对，帮我取消了
    """),
    ("zh", "change"): _cases("""
    确认|确认修改|改吧|好的，改吧|是的|对，就这么改|确认改签|可以|没问题|帮我改一下
    """),
    ("zh", "refund"): _cases("""
    确认|确认退款|退吧|是的，退款|好的，申请吧|对|申请退款|我要退货|确定|提交吧|帮我退了吧|推款吧
    """),
    ("en", "order"): _cases("""
    yes|Yes.|yes please|Yes, please.|yeah|yep|yup|sure|ok
    OK!|okay|alright|confirm|confirmed|I confirm|go ahead|yes, go ahead|do it|let's do it
    place the order|yes, place the order|place it|please place my order|order it
    buy it|I'll take it|sounds good|looks good|that's right|correct
    that's correct|absolutely|definitely|of course|sure thing|yes thanks|ok thank you
    perfect|great, go ahead|yeah sure|um, yes|yessss|yse|comfirm
    go for it|proceed|yes confirm|yes I'm sure|all good|that's fine
    works for me|please do|okay, do it|yes, that's right|confirm order|deal|yes, I do
    yeah let's go|sure, why not|yes that's it|ok go
    yep, looks right|yes I would|go ahead and place it|yes, buy it now
    """),
    ("en", "cancel"): _cases("""
    yes|yes, cancel it|cancel it|cancel the order|confirm
    please cancel|go ahead and cancel|yes please|I'm sure|yes cancel
    """),
    ("en", "change"): _cases("""
    yes|yes, change it|confirm the change|go ahead|update it|that's right|make the change|ok
    """),
    ("en", "refund"): _cases("""
    yes|yes, refund it|request the refund|go ahead|confirm|please do|submit it|yes, I want a refund
    """),
}
