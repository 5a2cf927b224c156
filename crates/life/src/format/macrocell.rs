//! Golly's macrocell format: a quadtree with 8 × 8 leaves, one node to a line.
//!
//! The file's nodes become a [`Tree`]'s directly. Golly's root sits one row lower than ours, so the
//! tree is moved by that row on the way in and out.

use rustc_hash::FxHashMap;

use super::builder::PatternBuilder;
use super::error::{Cause, LocatedCause};
use super::metadata;
use super::numbers::number;
use crate::cells::Cells;
use crate::memory::UNLIMITED;
use crate::pattern::Pattern;
use crate::tree::{LEAF_LEVEL, Leaf, MIN_ROOT_LEVEL, NodeId, Store, Tree};

const FIRST_LINE: &str = "[M2] (Gridplay)";
const FILE_LEAF_LEVEL: u8 = 3;
/// Level 64 spans all of space. Golly may leave empty margins round that.
const MAX_LEVEL: u8 = 80;

/// A node of the file. Those up to 8 × 8 are a byte to a row, leftmost cell lowest.
#[derive(Clone, Copy)]
struct Node {
    level: u8,
    small: u64,
    large: NodeId,
}

impl Node {
    fn empty(level: u8) -> Self {
        Self { level, small: 0, large: NodeId::EMPTY }
    }

    fn join(quarters: [Self; 4], store: &mut Store) -> Self {
        let mut node = Self::empty(quarters[0].level + 1);
        let [nw, ne, sw, se] = quarters.map(|quarter| quarter.small);
        if node.level < LEAF_LEVEL {
            let side = 1 << quarters[0].level;
            node.small = nw | ne << side | (sw | se << side) << (8 * side);
        } else if node.level == LEAF_LEVEL {
            let halves = [[nw, ne], [sw, se]].map(|half| half.map(u64::to_le_bytes));
            let row = |y: usize| u16::from_le_bytes(halves[y / 8].map(|rows| rows[y % 8]));
            node.large = store.leaf(Leaf::from_rows(std::array::from_fn(row)));
        } else {
            node.large = store.join(quarters.map(|quarter| quarter.large));
        }
        node
    }
}

#[derive(Default)]
struct Reader {
    store: Store,
    nodes: Vec<Node>,
    /// For each node, whether a later one refers to it.
    is_child: Vec<bool>,
    last_quarters: Option<[Node; 4]>,
}

pub(super) fn read<'a>(
    text: &'a str,
    builder: &mut PatternBuilder,
) -> Result<(), LocatedCause<'a>> {
    let mut reader = Reader::default();
    let mut has_timeline = false;
    for line in text.lines().skip(1).map(str::trim).filter(|line| !line.is_empty()) {
        let outcome = match line.split_at_checked(2) {
            Some(("#R", rule)) => builder.rule(rule),
            Some(("#G", generation)) => builder.generation(generation),
            _ if line.starts_with("#FRAME") => {
                has_timeline = true;
                builder.notice("The timeline was dropped, and its last frame read.");
                Ok(())
            }
            _ if line.starts_with('#') => {
                builder.hash_line(line);
                Ok(())
            }
            _ => reader.read_node(line, builder),
        };
        outcome.map_err(|cause| cause.at(line))?;
    }
    // A timeline has a root for each frame.
    if !has_timeline && reader.is_cut_short(text.trim_start().starts_with(FIRST_LINE)) {
        return Err(Cause::Invalid(
            "the macrocell file is cut short: it ends before the node that joins the others",
        )
        .into());
    }
    builder.is_meant_empty = reader.nodes.len() == 1;
    let mut tree = reader.into_tree();
    tree.translate(0, 1, builder.memory_limit)
        .map_err(|_| Cause::OutOfMemory(builder.memory_limit))?;
    if !tree.is_within_limit() {
        return Err(Cause::TooFarOut.into());
    }
    builder.pattern.cells = Cells::from_tree(tree.compacted());
    Ok(())
}

impl Reader {
    fn read_node(&mut self, line: &str, builder: &mut PatternBuilder) -> Result<(), Cause> {
        let quarters = if line.starts_with(['.', '*', '$']) {
            let cells = read_leaf(line)?;
            [0, 4, 32, 36]
                .map(|shift| Node { small: cells >> shift & 0x0F0F_0F0F, ..Node::empty(2) })
        } else {
            self.read_quarters(line, builder)?
        };
        self.nodes.push(Node::join(quarters, &mut self.store));
        self.is_child.push(false);
        self.last_quarters = Some(quarters);
        if self.store.bytes() + size_of_val(&self.nodes[..]) > builder.memory_limit {
            return Err(Cause::OutOfMemory(builder.memory_limit));
        }
        Ok(())
    }

    fn read_quarters(
        &mut self,
        line: &str,
        builder: &mut PatternBuilder,
    ) -> Result<[Node; 4], Cause> {
        const EXPECTED: Cause = Cause::Expected("a macrocell node: a level and four numbers");
        let mut words = line.split_whitespace();
        let level: u64 = number(&mut words).filter(|&level| level > 0).ok_or(EXPECTED)?;
        if level > MAX_LEVEL.into() {
            return Err(Cause::Invalid(
                "the macrocell tree is too deep; cells must lie within 2^62 of the centre",
            ));
        }
        let mut quarters = [Node::empty(level as u8 - 1); 4];
        for quarter in &mut quarters {
            let child: u32 = number(&mut words).ok_or(EXPECTED)?;
            if level == 1 {
                quarter.small = builder.is_alive(child)?.into();
            } else if let Some(index) = (child as usize).checked_sub(1) {
                *quarter = *self.nodes.get(index).ok_or(Cause::ForwardReference(index + 1))?;
                self.is_child[index] = true;
            }
            if u64::from(quarter.level) + 1 != level {
                return Err(Cause::Invalid(
                    "a macrocell node's children must be exactly one level below it",
                ));
            }
        }
        words.next().map_or(Ok(quarters), |_| Err(EXPECTED))
    }

    /// A whole file ends in its root, which reaches every other node. A file that is cut just after
    /// its first branch does too, so there only a root that is too small shows the cut.
    fn is_cut_short(&self, is_ours: bool) -> bool {
        // Golly writes no node for an empty pattern, and we write an empty one.
        let Some(root) = self.nodes.last() else { return is_ours };
        let is_empty = root.small == 0 && root.large.is_empty();
        let is_too_small = match root.level {
            _ if is_empty => false,
            _ if is_ours => root.level < MIN_ROOT_LEVEL,
            level => level == FILE_LEAF_LEVEL && self.nodes.len() == 1,
        };
        is_too_small || self.is_child[..self.nodes.len() - 1].contains(&false)
    }

    fn into_tree(mut self) -> Tree {
        let Some(mut quarters) = self.last_quarters else { return Tree::default() };
        while quarters[0].level + 1 < MIN_ROOT_LEVEL {
            quarters = std::array::from_fn(|index| {
                let mut padded = [Node::empty(quarters[0].level); 4];
                padded[3 - index] = quarters[index];
                Node::join(padded, &mut self.store)
            });
        }
        let root = Node::join(quarters, &mut self.store);
        Tree { store: self.store, root: root.large, level: root.level }
    }
}

fn read_leaf(line: &str) -> Result<u64, Cause> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    for symbol in line.chars() {
        match symbol {
            '$' => {
                x = 0;
                y += 1;
            }
            '.' | '*' if x >= 8 || y >= 8 => {
                return Err(Cause::Invalid("a macrocell leaf is larger than 8 × 8"));
            }
            '.' | '*' => {
                cells |= u64::from(symbol == '*') << (8 * y + x);
                x += 1;
            }
            _ => return Err(Cause::UnexpectedChar(symbol)),
        }
    }
    Ok(cells)
}

pub(super) fn write(pattern: &Pattern) -> String {
    let mut text = format!("{FIRST_LINE}\n#R {}\n", pattern.rule);
    if pattern.generation != 0 {
        text += &format!("#G {}\n", pattern.generation);
    }
    text += &metadata::write(pattern, ["#N ", "#O ", "#C "]);
    let mut tree = pattern.cells.tree().clone();
    tree.translate(0, -1, UNLIMITED).expect("the memory is unlimited");
    let mut writer = Writer {
        store: &tree.store,
        text,
        small: FxHashMap::default(),
        large: FxHashMap::default(),
    };
    if writer.node(tree.root, tree.level) == 0 {
        writer.text += "4 0 0 0 0\n";
    }
    writer.text
}

/// The maps give the number of each node that is written already.
struct Writer<'a> {
    store: &'a Store,
    text: String,
    small: FxHashMap<[u8; 8], usize>,
    large: FxHashMap<NodeId, usize>,
}

impl Writer<'_> {
    fn next_number(&self) -> usize {
        self.small.len() + self.large.len() + 1
    }

    fn node(&mut self, node: NodeId, level: u8) -> usize {
        if let Some(number) = node.is_empty().then_some(0).or(self.large.get(&node).copied()) {
            return number;
        }
        let [nw, ne, sw, se] = if level == FILE_LEAF_LEVEL + 1 {
            let rows = self.store.cells(node).rows();
            [0, 1, 2, 3].map(|index| {
                self.leaf(std::array::from_fn(|y| rows[index / 2 * 8 + y].to_le_bytes()[index % 2]))
            })
        } else {
            self.store.children(node).map(|child| self.node(child, level - 1))
        };
        self.text += &format!("{level} {nw} {ne} {sw} {se}\n");
        let number = self.next_number();
        *self.large.entry(node).or_insert(number)
    }

    fn leaf(&mut self, rows: [u8; 8]) -> usize {
        let Some(last_row) = rows.iter().rposition(|&row| row != 0) else { return 0 };
        let number = self.next_number();
        *self.small.entry(rows).or_insert_with(|| {
            for row in &rows[..=last_row] {
                let cells =
                    (0..8 - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { '*' } else { '.' });
                self.text.extend(cells.chain(['$']));
            }
            self.text.push('\n');
            number
        })
    }
}
