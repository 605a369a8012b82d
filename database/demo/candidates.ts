import type { Look } from '#database/demo/figure'

type Pair = [japanese: string, english: string]

export type DemoCandidate = {
  name: [japanese: string, reading: string, latin: string]
  age: number
  heightCm: number
  hometown: Pair
  occupation: Pair
  /** Items are separated by `/`. */
  hobbies: Pair
  achievements: Pair
  motto: Pair
  dream: Pair
  message: Pair
  /** Her share of the demo's votes, relative to the others. */
  appeal: number
  look: Look
}

/** All ten are fictional, and their pages say so. */
export const DEMO_CANDIDATES: DemoCandidate[] = [
  {
    name: ['月城 紗良', 'つきしろ さら', 'Sara Tsukishiro'],
    age: 24,
    heightCm: 170,
    hometown: ['長野', 'Nagano'],
    occupation: ['プラネタリウム解説員', 'Planetarium guide'],
    hobbies: ['天体写真/チェロ', 'Astrophotography/Cello'],
    achievements: ['学芸員資格', 'Certified curator'],
    motto: ['暗い夜ほど星は見える', 'The darker the night, the more stars'],
    dream: ['病院に星空を届ける移動プラネタリウム', 'A travelling planetarium for hospitals'],
    message: [
      '山あいの町で、毎晩空を見上げて育ちました。\n\n外に出られない子どもたちにも、同じ星空を見せたいと思っています。',
      'I grew up in a mountain town, looking up every night.\n\nI want children who cannot go outside to see the same sky.',
    ],
    appeal: 15,
    look: {
      hair: 'straight',
      fringe: 'parted',
      hairColor: '#241c2b',
      skin: '#f9dfcd',
      dress: '#34407c',
      backdrop: ['#c9cdec', '#232850'],
    },
  },
  {
    name: ['花房 ひより', 'はなぶさ ひより', 'Hiyori Hanabusa'],
    age: 21,
    heightCm: 164,
    hometown: ['石川', 'Ishikawa'],
    occupation: ['和菓子職人見習い', 'Apprentice confectioner'],
    hobbies: ['生け花/水彩画/喫茶店めぐり', 'Ikebana/Watercolour/Old coffee houses'],
    achievements: ['製菓衛生師', 'Licensed confectioner'],
    motto: ['手間を惜しまない', 'Spare no trouble'],
    dream: ['パリに小さな和菓子店をひらくこと', 'A small wagashi shop in Paris'],
    message: [
      '朝五時、小豆を炊く香りから一日が始まります。\n\n手のひらの上の季節を、海の向こうにも届けたいです。',
      'My day starts at five, with the smell of simmering azuki.\n\nI hope to carry these palm-sized seasons overseas.',
    ],
    appeal: 18,
    look: {
      hair: 'bun',
      fringe: 'full',
      hairColor: '#4a2e27',
      skin: '#fbe3d3',
      dress: '#c9566f',
      backdrop: ['#efaebd', '#8d3450'],
    },
  },
  {
    name: ['汐見 カレン', 'しおみ かれん', 'Karen Shiomi'],
    age: 25,
    heightCm: 174,
    hometown: ['鹿児島', 'Kagoshima'],
    occupation: ['航海士', 'Ship’s officer'],
    hobbies: ['サーフィン/島唄', 'Surfing/Island songs'],
    achievements: ['三級海技士/ライフセーバー', 'Deck officer’s licence/Lifeguard'],
    motto: ['向かい風でも船は進む', 'A ship can sail into the wind'],
    dream: ['島と島をつなぐ船の船長になること', 'To captain an island ferry'],
    message: [
      '島の暮らしは、一隻の船に支えられています。\n\n海で働く女性がもっと増えるよう、まず私が前に立ちます。',
      'Island life depends on a single boat.\n\nI am standing so that more women will choose to work at sea.',
    ],
    appeal: 11,
    look: {
      hair: 'waves',
      fringe: 'swept',
      hairColor: '#3a241d',
      skin: '#dfab86',
      dress: '#147d86',
      backdrop: ['#b5e2dd', '#124b57'],
    },
  },
  {
    name: ['天羽 玲', 'あもう れい', 'Rei Amou'],
    age: 26,
    heightCm: 172,
    hometown: ['東京', 'Tokyo'],
    occupation: ['建築士', 'Architect'],
    hobbies: ['銭湯めぐり/フェンシング', 'Bathhouses/Fencing'],
    achievements: ['一級建築士', 'First-class architect'],
    motto: ['よく見て、よく聴く', 'Look closely, listen well'],
    dream: ['空き家を町の図書室に変えること', 'Turning empty houses into reading rooms'],
    message: [
      '古い建物には、そこで過ごした人の時間が残っています。\n\n壊さずに生かす方法を、多くの方と考えたいです。',
      'An old building keeps the time people spent in it.\n\nLet us find ways to use them instead of pulling them down.',
    ],
    appeal: 9,
    look: {
      hair: 'bob',
      fringe: 'swept',
      hairColor: '#1d1a22',
      skin: '#f7dcc8',
      dress: '#a11f35',
      backdrop: ['#c7aeb6', '#2c2230'],
    },
  },
  {
    name: ['若葉 みのり', 'わかば みのり', 'Minori Wakaba'],
    age: 23,
    heightCm: 166,
    hometown: ['山形', 'Yamagata'],
    occupation: ['果樹農家', 'Fruit grower'],
    hobbies: ['ジャム作り/スキー', 'Making jam/Skiing'],
    achievements: ['大型特殊免許/食育インストラクター', 'Tractor licence/Food educator'],
    motto: ['実るほど頭を垂れる', 'The riper the ear, the lower it bows'],
    dream: ['規格外の果物を捨てない仕組みづくり', 'No fruit thrown away for its looks'],
    message: [
      'さくらんぼ畑の四代目です。\n\n形がふぞろいでも、おいしさは変わりません。人も同じだと思っています。',
      'I am the fourth generation in our cherry orchard.\n\nOdd-shaped fruit tastes just as good. I think people are the same.',
    ],
    appeal: 13,
    look: {
      hair: 'tail',
      fringe: 'swept',
      hairColor: '#6b4129',
      skin: '#f3d0b4',
      dress: '#3d7a56',
      backdrop: ['#d3e4bf', '#27493a'],
    },
  },
  {
    name: ['藤咲 詩乃', 'ふじさき しの', 'Shino Fujisaki'],
    age: 22,
    heightCm: 167,
    hometown: ['奈良', 'Nara'],
    occupation: ['大学院生', 'Graduate student'],
    hobbies: ['競技かるた/箏', 'Competitive karuta/Koto'],
    achievements: ['かるた四段', 'Fourth dan in karuta'],
    motto: ['温故知新', 'Learn the new from the old'],
    dream: ['万葉集を十の言語で届けること', 'The Man’yōshū in ten languages'],
    message: [
      '千年前の歌に、今の自分と同じ気持ちを見つけることがあります。\n\nその驚きを世界と分かち合いたいです。',
      'Sometimes I find my own feelings in a poem a thousand years old.\n\nI want to share that surprise with the world.',
    ],
    appeal: 8,
    look: {
      hair: 'straight',
      fringe: 'full',
      hairColor: '#191621',
      skin: '#fce6d8',
      dress: '#7a55a3',
      backdrop: ['#ddcdee', '#46305f'],
    },
  },
  {
    name: ['日向 ナオミ', 'ひなた なおみ', 'Naomi Hinata'],
    age: 24,
    heightCm: 176,
    hometown: ['兵庫', 'Hyogo'],
    occupation: ['理学療法士', 'Physiotherapist'],
    hobbies: ['陸上競技/ゴスペル', 'Athletics/Gospel singing'],
    achievements: ['パラスポーツ指導員', 'Para-sports instructor'],
    motto: ['昨日より一歩', 'One step more than yesterday'],
    dream: ['誰でも走れるクラブをつくること', 'A running club for every body'],
    message: [
      'けがで走れなくなった十七歳の夏が、今の仕事の原点です。\n\nもう一度踏み出す人の隣にいたいと思います。',
      'An injury stopped me running at seventeen, and led me to this work.\n\nI want to be beside people as they start again.',
    ],
    appeal: 14,
    look: {
      hair: 'waves',
      fringe: 'parted',
      hairColor: '#201618',
      skin: '#b97f5b',
      dress: '#d99a24',
      backdrop: ['#f7dfa3', '#84501a'],
    },
  },
  {
    name: ['雪村 千歳', 'ゆきむら ちとせ', 'Chitose Yukimura'],
    age: 20,
    heightCm: 165,
    hometown: ['青森', 'Aomori'],
    occupation: ['大学生', 'Student'],
    hobbies: ['フィギュアスケート/こぎん刺し', 'Figure skating/Kogin embroidery'],
    achievements: ['気象予報士', 'Certified weather forecaster'],
    motto: ['雪の下にも春はある', 'Spring waits under the snow'],
    dream: ['雪の事故をなくす予報を出すこと', 'Forecasts that end accidents in snow'],
    message: [
      '雪はきれいで、ときどき怖いものです。\n\n伝わる言葉で備えを呼びかけられる人になります。',
      'Snow is beautiful, and sometimes frightening.\n\nI mean to become someone whose warnings are heard.',
    ],
    appeal: 6,
    look: {
      hair: 'bob',
      fringe: 'full',
      hairColor: '#54392f',
      skin: '#fde8dc',
      dress: '#5b8fc0',
      backdrop: ['#d2e6f4', '#33587c'],
    },
  },
  {
    name: ['紅林 あかね', 'くればやし あかね', 'Akane Kurebayashi'],
    age: 27,
    heightCm: 169,
    hometown: ['徳島', 'Tokushima'],
    occupation: ['染色作家', 'Textile dyer'],
    hobbies: ['阿波おどり/古着のお直し', 'Awa dance/Mending old clothes'],
    achievements: ['色彩検定1級', 'Colour coordinator, first grade'],
    motto: ['重ねるほど深くなる', 'Each dip deepens the colour'],
    dream: ['川を汚さない染めを広めること', 'Dyeing that leaves rivers clean'],
    message: [
      '爪の先がいつも少し青いのは、藍のせいです。\n\n一着を長く着る楽しさを、舞台の上から伝えます。',
      'My fingertips are always a little blue, from the indigo.\n\nOn stage I will show the joy of wearing one dress for years.',
    ],
    appeal: 7,
    look: {
      hair: 'bun',
      fringe: 'swept',
      hairColor: '#5a2621',
      skin: '#f4d3bb',
      dress: '#c8502f',
      backdrop: ['#e8937e', '#7b2c24'],
    },
  },
  {
    name: ['音無 リリ', 'おとなし りり', 'Lili Otonashi'],
    age: 23,
    heightCm: 168,
    hometown: ['静岡', 'Shizuoka'],
    occupation: ['手話通訳者', 'Sign language interpreter'],
    hobbies: ['パントマイム/映画', 'Mime/Films'],
    achievements: ['手話通訳士', 'Certified interpreter'],
    motto: ['まず、目を合わせる', 'First, meet their eyes'],
    dream: ['すべての劇場に手話を', 'Sign language in every theatre'],
    message: [
      '私の最初の言葉は、両親から教わった手話でした。\n\n同じ場面で一緒に笑える客席をつくりたいです。',
      'My first language was the sign language of my parents.\n\nI want audiences where everyone laughs at the same moment.',
    ],
    appeal: 10,
    look: {
      hair: 'tail',
      fringe: 'parted',
      hairColor: '#8a5d38',
      skin: '#fae0cc',
      dress: '#2b2740',
      backdrop: ['#c2b198', '#6b5a48'],
    },
  },
]
