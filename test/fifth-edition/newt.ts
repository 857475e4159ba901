/** An invented animal with something in every part of a stat block. */
export const NEWT = `Cinder Newt
Small monstrosity, unaligned
Armor Class 14 (natural armor)
Hit Points 27 (6d6 + 6)
Speed 30 ft., fly 20 ft. (hover)
STR DEX CON INT WIS CHA
11 (+0) 17 (+3) 13 (+1) 4 (-3) 12 (+1) 7 (-2)
Saving Throws Dex +5
Skills Stealth +5
Damage Vulnerabilities cold
Damage Resistances acid; bludgeoning, piercing, and slashing from nonmagical attacks
Damage Immunities fire
Condition Immunities poisoned, prone
Senses darkvision 60 ft., passive Perception 11
Languages —
Challenge 1 (200 XP)
Ember Skin. It glows in the dark, and
warms whoever holds it.
Actions
Multiattack. The newt makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 8 (1d10 + 3) piercing damage plus 7 (2d6) fire damage. The target must make a DC 11 Constitution saving throw, taking 5 (2d4) poison damage on a failed save, or half as much damage on a successful one.
Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) slashing damage.
Spark (Recharge 5–6). Each creature near it must succeed on a DC 12 Dexterity saving throw or take 10 (3d6) fire damage and be blinded.
Curl. It rolls into a ball.
Bonus Actions
Scuttle. It takes the Dash action.
Reactions
Flare. When it is hit, it sheds bright light.`;
