# Regular expressions over folded text. "before" ones end where a number begins; "after" ones start where it ends.
# Line breaks inside an expression mean nothing, and (?!) never matches.
currency_before: '[¥$€£]|rmb|人民币'
currency_after: '块钱|元钱|[元块圆]|快钱?(?![递点])|rmb|人民币|美[元金]|港币|欧元|英镑|大洋|刀(?!头|片)|软妹币'
# 块 also counts soap and batteries: below ten it is money only at the end of a phrase or before these.
small_change_after: '块(?!钱|[一二三四五六七八九0-9以之左的吧到至多内]|\W|$)'
cents_after: '([一二两三四五六七八九1-9])(?:[毛角](?:([一二三四五六七八九1-9])分?)?|(?=[以之左的吧]|\W|$))'
and_more_after: '多(?![少久大])|余|出头|来|把(?=块)'
range_between: '到|至|-+|~|—+|–'
loose_range_between: '和|跟|与|、|或者?'
range_after: '之?间|中间|区间|范围'
high_before: '(?:(?:不|别|不要|不能|不得|不想|不可以|不会|没)(?:超过?|朝过|高于|大于|多于|高过|贵过|过)|低于|少于|小于(?:或?者?等于)?|不到|不足|最多|最高|最贵|顶多|至多|上限|封顶|控制在|撑死|只有|只能出|<=?|≤)(?:了|有|为|是|就|要|花|出|只?能[花出])?'
high_after: '或者?(?:以下|更少|更低)|[以之已一乙][内下](?!子)|以里|内(?!存)|往下|封顶|为止|到顶|顶天|下的|便宜的|低的'
low_before: '(?:(?:不|别|不要|不能|不得)(?:低于|少于|小于)|至少|最少|最低|起码|高于|大于(?:或?者?等于)?|超过|>=?|≥)(?:了|有|为|是|也?[要得]|花)?'
low_after: '或者?(?:以上|更多|更高)|[以之已一]上|往上|朝上|起步?|开外|向上|\+'
soft_before: '大概|大约|约|差不多|大致|接近|将近'
soft_after: '左右|左又|作用|佐佑|坐右|上下|附近|前后|价位|档|这个价|的样子'
# Words that make a bare number a budget, and what may stand between such a word and the number.
budget_before: '预算|预计|玉算|遇算|欲算|价位|价格|价钱|心理价|单价|想花|打算花|准备花|能花|只花|能出|手里有|手头有|能接受'
link_before: '[是在为有就要也花能出的话吧呢啊呀:, ]|只|大概|大约|差不多|改成|改到|改为|提高到|提到|加到|降到|调到|放宽到|放到|涨到|定在'
negation_before: '(?:不要|别要|不想要|不考虑|不看|别推荐|不买|不接受)'
negation_after: '的?(?:就|都|我)?(?:不要|不考虑|不看|太贵|买不起|算了|不行)'
corrected_before: '不是'
bare_after: '一[个件双台条只套瓶盒包箱]|的|吧|就行|就好|就可以|能买|可以买|够|\W|$'
bare_whole: '[\W那就嗯呃啊吧呢哦的要]|就行|就好|可以'
not_money_before: '满|减|省|便宜了?|优惠了?|贵了|(?<![至最多])少了?|退我?|退款|退了|扣了|付了|花了|返|赔我?|券|运费|邮费|定金|差价|充值?了?'
not_money_after: '的?(?:优惠券|代金券|券|红包|运费|邮费|包邮|免邮|定金|押金)|的?太贵|减'
measure_before: '第|周|星期|尾号|单号|订单号?|编号|型号|电话|手机号|身高|体重|尺码|尺寸|码数|鞋码|腰围|胸围|内存|容量|功率|续航|重量|像素|销量|评分|年龄|面积|长度|宽度|高度|分辨率|刷新率|温度|库存|数量|穿|百分之?|[a-z]-'
age_before: '孩子|小孩|宝宝|儿童'
not_amounts: '(?:2|4|5|8|14|18|22|24)k|[0-9]{2,}w'
unit_after: |-
  公里|千米|厘米|毫米|公分|米|英寸|寸|尺|码|马(?![上])|号|公斤|千克|斤|克|吨|磅|两(?![百千万个件])|毫升|升|毫安|安|千?瓦|伏|匹|度|赫兹|像素|帧|核|兆|转|流明|分贝
  |平|小时|分钟?|秒|天|日|周|星期|月|年|岁|点|时|折|成|倍|%|人|口|位|楼|层|室|路|代|星|级|档位|段|期|次|遍|色|孔|座|门|键|抽|页|目|针|支|英里|迈
  |[款种批片粒颗名]|(?!rmb|pcs)[a-z]+

counter_after: '个(?!人用)|只(?![要能看买是])|包(?!邮)|顶(?![多天])|[件双台条套瓶盒箱张本支副对把部袋罐份根卷杯辆桶组块枚听提床盏串束盆]|pcs'
dozen_after: '打(?![开折算印电])'
quantity_before: '(?:数量|件数|个数)(?:是|为|要|改成|改为|改到|加到|减到|:)?|(?<![a-z0-9])[x×*]'
# A bare number after one of these is a quantity when it is small and ends the phrase: 要俩, 改成3.
verb_before: '买|要|来|拿|加|改成|改为|改到|加到|减到'
phrase_end_after: '[吧了啊呀]|就行|就好|就够|\W|$'
not_quantity_before: '第|[这那哪前后每上下另头某同换]|最后|其中|推荐|介绍|对比|比较|问|尾号|满|不是|不要|[0-9一二三四五六七八九十][元块]钱?'
not_quantity_after: '月|小时|钟头|星期|礼拜|工作日|人|多[月小]|装|套(?![装餐])|问题|事|钱|[以之][内下上]|左右|都|里|中|哪|有什么区别|多少钱|颜色|孩子|半'
correction_between: '改|换成|不对|还是|不是|算了|变成|加到|减到'
# Numbers that include their counter.
counted: '[俩仨]'
polite_after: '(?!)'
# An item in a list: "two small lattes and three brownies".
item_before: '(?!)'
item_after: '(?!)'
