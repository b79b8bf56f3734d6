lead: [店里是这样说明的。, 我查到了。]
unknown: 抱歉，这个问题我没有查到店里的说明。
shipping:
  free: 不收运费。
  fee: 运费是{fee}。
  fee_or_free: 运费是{fee}，满{free_from}包邮。
  there: 这个地区可以配送。
  not_there: 这个地区暂时不配送。
  only: 目前只配送{regions}。
  differs: '{regions}的运费另算。'
  never: '{regions}暂时不配送。'
returns:
  window: 签收后{days}天内可以申请退款，由商家审核。
  same_day: 只有签收当天可以申请退款，由商家审核。
  excluded: '{categories}不支持退款。'
payment:
  on_delivery: 在我这里下单是货到付款，收货时再付。
  link: 下单后会给您一个付款链接，可用的付款方式以付款页面为准。
  code: 下单后可以用{wallets}扫码付款。
  own_store: 付款在店铺自己的结账页面完成，可用的方式以那里为准。
  later: 这里不直接收款，下单后请向商家支付。
  wechat: 微信
  alipay: 支付宝
# Never spoken: the articles are searched with these.
look_up: {payment_methods: 支持哪些付款方式, return_policy: 几天内可以退货, return_postage: 退货运费由谁承担, warranty: 保修多久, dispatch: 多久发货, invoice: 可以开发票吗}
