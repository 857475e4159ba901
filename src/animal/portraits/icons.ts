const UNKNOWN = "paw-print";

/** Each icon, and the words that call for it. */
const KEYWORDS: Record<string, string> = {
  "wolf-head": "wolf wolves coyote",
  direwolf: "worg warg winter-wolf",
  werewolf: "werewolf",
  "sitting-dog": "dog mastiff puppy terrier shepherd retriever akita shiba collie doberman rottweiler",
  hound: "hound barghest death-dog war-dog hunting-dog guard-dog jackal",
  "fox-head": "fox kitsune fennec",
  "hyena-head": "hyena gnoll",
  cat: "cat kitten",
  feline: "panther leopard jaguar cougar puma cheetah displacer",
  "lynx-head": "lynx wildcat bobcat",
  lion: "lion lioness manticore chimera lamia",
  "tiger-head": "tiger rakshasa",
  "saber-toothed-cat-head": "saber-toothed-tiger sabretooth sabertooth smilodon",
  "bear-head": "bear grizzly",
  "polar-bear": "polar-bear",
  panda: "panda",
  "horse-head":
    "horse pony mare stallion foal colt steed destrier courser rouncey palfrey charger hobby jennet sumpter garron",
  donkey: "donkey mule ass burro hinny",
  unicorn: "unicorn kirin",
  pegasus: "pegasus",
  centaur: "centaur",
  "camel-head": "camel dromedary llama alpaca",
  elephant: "elephant",
  mammoth: "mammoth mastodon",
  "rhinoceros-horn": "rhinoceros rhino",
  bull: "bull ox oxen aurochs gorgon",
  cow: "cow cattle calf",
  bison: "bison buffalo yak",
  boar: "boar warthog",
  pig: "pig hog swine sow hippo hippopotamus",
  goat: "goat satyr",
  sheep: "sheep lamb ewe ram",
  "stag-head": "elk stag moose reindeer caribou",
  deer: "deer antelope gazelle",
  rat: "rat",
  "seated-mouse": "mouse mice hamster rodent",
  rabbit: "rabbit hare",
  squirrel: "squirrel",
  badger: "badger wolverine weasel ferret stoat mongoose marten",
  beaver: "beaver otter",
  "raccoon-head": "raccoon tanuki",
  hedgehog: "hedgehog porcupine",
  armadillo: "armadillo bulette pangolin",
  kangaroo: "kangaroo",
  monkey: "monkey baboon macaque primate chimpanzee chimp lemur",
  gorilla: "ape gorilla yeti sasquatch orangutan",
  bat: "bat stirge cloaker darkmantle",
  "eagle-head": "eagle hawk falcon kestrel roc thunderbird bird-of-prey",
  owl: "owl owlbear",
  raven: "raven crow rook magpie",
  vulture: "vulture condor vrock",
  "parrot-head": "parrot macaw",
  dove: "dove pigeon homer",
  sparrow: "bird sparrow finch",
  rooster: "chicken rooster hen cockatrice",
  goose: "goose geese duck swan crane heron",
  ostrich: "ostrich emu axe-beak",
  "griffin-symbol": "griffon griffin gryphon hippogriff",
  harpy: "harpy",
  snake: "snake serpent python viper boa adder couatl eel",
  cobra: "cobra naga marilith",
  gecko: "lizard gecko iguana reptile basilisk",
  salamander: "salamander newt",
  "croc-jaws": "crocodile alligator gator",
  tortoise: "turtle tortoise",
  frog: "frog toad hezrou",
  "dragon-head": "dragon drake wyrmling wyrm dracolich behir tarrasque",
  wyvern: "wyvern",
  hydra: "hydra",
  "dinosaur-rex": "tyrannosaurus allosaurus dinosaur",
  velociraptor: "raptor deinonychus",
  "triceratops-head": "triceratops ankylosaurus",
  plesiosaurus: "plesiosaurus",
  pterodactylus: "pteranodon pterodactyl",
  "shark-jaws": "shark",
  "sperm-whale": "whale orca",
  dolphin: "dolphin porpoise",
  "juggling-seal": "seal sea-lion walrus",
  piranha: "fish quipper piranha carp koi",
  seahorse: "sea-horse seahorse",
  octopus: "octopus",
  "giant-squid": "squid kraken aboleth",
  crab: "crab chuul lobster",
  "long-legged-spider": "spider tarantula ettercap drider",
  scorpion: "scorpion",
  centipede: "centipede crawler remorhaz",
  "scarab-beetle": "beetle insect ankheg cockroach rust-monster",
  ant: "ant",
  bee: "bee wasp hornet",
  "worm-mouth": "worm grick leech",
  "spiked-tentacle": "otyugh roper mouther xorn",
  slime: "ooze pudding jelly cube slime lemure",
  "mimic-chest": "mimic",
  "evil-tree": "tree treant shrub mound dryad plant",
  "spotted-mushroom": "fungus shrieker mushroom",
  "greek-sphinx": "sphinx",
  minotaur: "minotaur",
  "medusa-head": "medusa",
  mermaid: "merfolk merrow sahuagin",
  lizardman: "lizardfolk kobold",
  "goblin-head": "goblin",
  "orc-head": "orc bugbear grimlock",
  ogre: "ogre oni ettin",
  troll: "troll",
  giant: "giant",
  "dwarf-face": "dwarf duergar azer gnome",
  fairy: "sprite pixie fairy wisp",
  imp: "imp quasit mephit homunculus magmin dretch",
  "devil-mask": "devil demon fiend balor glabrezu nalfeshnee erinyes succubus",
  "angel-wings": "angel deva planetar solar",
  djinn: "djinni efreeti elemental stalker",
  gargoyle: "gargoyle",
  "golem-head": "golem shield-guardian armor sword rug",
  "floating-ghost": "ghost specter wraith shadow spirit",
  skeleton: "skeleton lich wight",
  "shambling-zombie": "zombie ghoul ghast mummy",
  "vampire-dracula": "vampire",
  cowled:
    "handler person human acolyte mage assassin bandit berserker commoner cultist fanatic doppelganger drow elf druid " +
    "gladiator guard hag knight noble priest scout spy thug warrior veteran",
};

export const PORTRAIT_ICONS = [UNKNOWN, ...Object.keys(KEYWORDS)];

let index: { icons: Map<string, string>; endings: string[] } | undefined;

/** Made when first wanted, since most commands draw no icon. */
function indexed(): NonNullable<typeof index> {
  const icons = new Map(
    Object.entries(KEYWORDS).flatMap(([icon, words]) => words.split(" ").map((word) => [word, icon] as const)),
  );
  // "Warhorse" ends in a keyword; a short one would find an ant in every peasant.
  return { icons, endings: [...icons.keys()].filter((word) => word.length > 3 || /^(dog|cat|rat|owl)$/.test(word)) };
}

/** The last words name the animal ("giant wolf spider"), and a remark in brackets or after a comma comes second. */
export function iconOf(kind: string): string {
  index ??= indexed();
  const { icons, endings } = index;
  for (const part of kind.toLowerCase().split(/[(,]/)) {
    const words = part.match(/[a-z]+/g) ?? [];
    for (let end = words.length; end > 0; end--) {
      const phrases = words.slice(0, end).map((_, start) => words.slice(start, end).join("-"));
      const forms = phrases.flatMap((phrase) => [phrase, phrase.replace(/s$/, "")]);
      const word = forms.find((form) => icons.has(form)) ?? endings.find((one) => forms.at(-1)?.endsWith(one));
      if (word) return icons.get(word) ?? UNKNOWN;
    }
  }
  return UNKNOWN;
}

/** An icon by its own name, or by a kind that has one. */
export function iconNamed(name: string): string | undefined {
  const own = name.trim().toLowerCase().replace(/\s+/g, "-");
  if (PORTRAIT_ICONS.includes(own)) return own;
  return iconOf(name) === UNKNOWN ? undefined : iconOf(name);
}

/** All that it stands for, the likeliest first: "wolf", "wolves", "coyote". */
export const wordsFor = (icon: string): string[] =>
  (KEYWORDS[icon] ?? icon).split(" ").map((word) => word.replaceAll("-", " "));
