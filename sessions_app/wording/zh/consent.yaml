ask:
  order: 一共{total}，确认下单吗？
  cancel: 订单金额{total}，确认取消吗？
  change: 金额是{total}，确认修改吗？
  refund: 退款金额{total}，确认申请吗？
ask_free:
  order: 这单不用付钱，确认下单吗？
  cancel: 确认取消这个订单吗？
  change: 确认这样修改吗？
  refund: 确认提交申请吗？
total: 金额是{total}。
once_more: 我再跟您核对一下。
need_clear_answer: 还需要您明确答复一下。
take_your_time: 不着急您慢慢考虑，想好了告诉我。
expired: 刚才的操作已经过期了，需要的话请再说一次。
not_done: 抱歉这次没能办成。
already:
  order: 您的订单已经下好了，不会重复下单。
  cancel: 这个订单已经取消了。
  change: 刚才已经改好了。
  refund: 退款申请已经提交了，不用重复申请。
declined:
  order: 好的那先不下单。
  cancel: 好的订单不取消，给您保留着。
  change: 好的那就不改了。
  refund: 好的那先不申请退款。
not_yet: 现在还没有提交，要等您确认。
