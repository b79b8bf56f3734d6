status:
  paid: 这单的款已经收到了。
  unpaid: 这单还没有收到付款。
  on_delivery: 这单是货到付款，收货时再付就行。
  cancelled: 这单已经取消，没有收过款。
  refunded: 这单的款已经退回了。
pay_by:
  link: 点屏幕上的付款链接就可以支付。
  code: 扫屏幕上的收款码就可以支付，请备注订单号。
may_lag: 如果您刚付过，要等商家确认，请不要重复付款。
part_refunded: 其中{amount}已经退回。
staff_can_check: 扣款的问题，需要客服帮您核实。
