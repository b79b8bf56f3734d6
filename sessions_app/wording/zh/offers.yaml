some: 现在店里有这些优惠。
none: 店里目前没有优惠活动。
fixed: [抱歉我不能改价，价格以店里的标价为准。, 价格是店里统一定的，我这边没法再少了。]
amount: 减{amount}
percent: 打{tenths}折
from: 满{minimum}{off}
every: 每满{minimum}{off}
at_most: "{off}，最多减{most}"
threshold: 下单自动优惠，{terms}。
coupon: 用优惠码{code}，{terms}。
free_shipping: 满{minimum}包邮。
sale: "{name}现价{price}，原价{before}。"
