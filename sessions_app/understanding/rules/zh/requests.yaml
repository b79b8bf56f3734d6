# Regular expressions over the text as it was written, so traditional forms are listed too.
# Words that announce another request.
another: '另外(?![一的那两])|顺便|順便|顺带|对了(?=[，, ])|對了|还有就是|(?<=[，,。；;？?！! ])(?:还有|還有)(?![没沒别別其吗嗎货貨几幾多什啥哪更])|再就是|此外'
# Words that announce a next step.
then: '然后|然後|接着|接著|并且|並且|同时|同時|并(?=[结下帮查])|(?<=.{4})(?=再帮我|再幫我|再给我|再給我)'
pause: '[，。；;？?！!\n]|[,.](?![0-9])|(?<=[吗嗎呢])(?=[^\W啊呀亲]{3})|(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])'
# A clause that leans on its neighbour: a condition, a reason or a consequence.
leaning: '^(?:如果|要是|假如|万一|因为|因為|所以|但是?|不过|不過|不然|否则|否則|那就|就|最好|还是|還是|或者|而且|要(?!买|退|查))|(?:的[话話]|[是和跟])$'
# A clause that asks a question or for something to be done.
asking: '[吗嗎呢么麼嘛哪啥]|[不没沒]$|多少|多久|[几幾][天个個号號点點]|怎|有[没沒]有|能不能|是不是|可不可以|[帮幫给給]我|推[荐薦]|查|找|看[看下一]|[想要再][买買要退换換]|我要|就要|^[来來买買把加]|[记記][住一下]|忘[掉了记記]|取消|[结結][账帳算]|下[单單]|购物车|購物車|[对對]比|比[较較]一?下|[转轉]人|[订訂].*票'
