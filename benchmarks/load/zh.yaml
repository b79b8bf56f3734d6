# Model-written. See en.yaml.
things: [跑鞋, 蓝牙耳机, 瑜伽垫, 台灯, 电水壶, 帐篷, 背包, 枕头, 键盘]
visits:
  browsing:
    - [small talk, "你好，给我讲{n}个笑话"]
    - [recommend, "想买{thing}，{n}元以内"]
    - [product question, "第一个多少钱，我带了{n}"]
    - [compare, 对比一下前两个]
    - [recommend, 便宜一点的]
    - [policy, "满{n}元的东西可以七天退货吗"]
    - [recommend, "有没有{n}元以内的{other}"]
  buying:
    - [recommend, "{n}元以内的跑鞋"]
    - [checkout, 我要买轻云缓震跑鞋]
    - [checkout, 黑色42码]
    - [checkout, "张三，13800138000，上海市浦东新区世纪大道{n}号"]
    - [order placed, 确认]
    - [after-sales, 我的订单到哪了]
    - [small talk, 谢谢]
