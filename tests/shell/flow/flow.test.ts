// The way between screens, with no browser.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addressesOf } from '../../../src/shell/flow/address.ts';
import { choresBetween, runsOf } from '../../../src/shell/flow/chores.ts';
import { type FlowEvent, isRun, screenOf } from '../../../src/shell/flow/flow.ts';
import { Journey, SITE } from './journey.ts';

const challenge = { game: 'boss', prize: { en: '', fr: '' }, finish() {} } as const;
const CABINET: FlowEvent = { type: 'open', level: { kind: 'cabinet', challenge } };
const SETTINGS: FlowEvent = { type: 'visit', place: { kind: 'settings' } };
const DRAFT: FlowEvent = { type: 'open', level: { kind: 'draft', maze: {} as never }, skipsCard: true };
const INSIGHT: FlowEvent = { type: 'waive', action: 'insight' };
const failure = { cause: 'load', detail: '' } as const;

const playing = (address = '?play=invaders') => new Journey(address).do('play');

describe('leaving', () => {
  test.each(['restart', 'leave', 'edit'] as const)('%s asks first, and no keeps the run', (event) => {
    const journey = playing().do('pause', event);
    const { id } = journey.run;
    expect(journey.where).toBe('title › arcade › arcade:asking');
    expect(journey.do('cancel').run).toMatchObject({ id, phase: { name: 'paused' } });
    expect(
      journey
        .do(event, 'yes')
        .flow.places.filter(isRun)
        .map((run) => run.id),
    ).not.toContain(id);
  });

  test('asks nothing of a run that is over, a demo or a draft', () => {
    expect(playing().do('lost', 'restart').where).toBe('title › arcade › arcade:playing');
    expect(new Journey('?demo').do('pause', 'leave').where).toBe('title');
    expect(new Journey('?workshop').do(DRAFT, 'pause', 'leave').where).toBe('title › workshop');
  });

  test('goes back to where one came from', () => {
    expect(playing().do('pause', 'leave', 'yes').where).toBe('title › arcade');
    const campaign = new Journey().do({ type: 'visit', place: { kind: 'pack', pack: 'campaign' } });
    for (const id of ['antechamber', 'storerooms'])
      campaign.do({ type: 'open', level: { kind: 'pack', pack: 'campaign', id } }, 'play', 'won');
    expect(campaign.do('leave').where).toBe('title › pack');
  });

  test('keeps a way back to the served maze', () => {
    const journey = new Journey('', 'mine.txt').do('leave');
    expect(journey.where).toBe('title');
    expect(journey.flow.ownMazes).toEqual([{ kind: 'served', name: 'mine.txt' }]);
  });

  test('records the run before it is disposed of', () => {
    const journey = playing();
    journey.chores();
    expect(journey.do({ type: 'open', level: { kind: 'palace' } }).chores()).toEqual([
      'record arcade',
      'dispose arcade',
      'load palace',
    ]);
  });
});

test('Escape pauses and resumes', () => {
  expect(screenOf(playing().do('cancel').flow)).toBe('paused');
  expect(screenOf(playing().do('cancel', 'cancel').flow)).toBe('playing');
});

test('a pause during the last blow shows the result', () => {
  const journey = playing();
  expect(screenOf(journey.do({ type: 'decided', id: journey.run.id, outcome: 'won' }, 'pause').flow)).toBe(
    'won',
  );
});

test('Back pauses, asks and leaves, and Forward comes back through the same screens', () => {
  const journey = playing();
  const steps = ['back', 'back', 'back', 'back', 'forward', 'forward'] as const;
  expect(steps.map((step) => journey.do(step).where)).toEqual([
    'title › arcade › arcade:paused',
    'title › arcade › arcade:asking',
    'title › arcade',
    'title',
    'title › arcade',
    'title › arcade › arcade:ready',
  ]);
});

test('Forward pauses a game too', () => {
  expect(playing().do('pause', SETTINGS, 'back', 'play', 'forward').where).toBe(
    'title › arcade › arcade:paused › settings',
  );
});

test('waiving a record is asked about, and done only on yes', () => {
  const journey = playing('?play=labyrinth').do(INSIGHT, 'cancel');
  expect(journey.run.waivedBy).toBeUndefined();
  expect(journey.where).toBe('title › palace:playing');
  expect(journey.do(INSIGHT, 'yes').run.waivedBy).toBe('insight');
  expect(journey.chores().at(-1)).toBe('waive palace');
});

test('a maze waits behind its cabinet, and a won cabinet is never played again', () => {
  const journey = playing('?play=labyrinth').do(CABINET, 'play', 'lost', 'restart');
  expect(journey.where).toBe('title › palace:paused › cabinet:playing');
  expect(journey.do('won', 'restart').where).toBe('title › palace:playing');
});

describe('after a defeat', () => {
  function lose(canGoOn: boolean, address = '?play=labyrinth') {
    const journey = playing(address);
    const { id } = journey.run;
    journey.do({ type: 'decided', id, outcome: 'lost', canGoOn }, { type: 'finished', id }).chores();
    return journey;
  }

  test('a shrine lets the same run go on, once for each defeat, and it can then be won', () => {
    const journey = lose(true);
    const { id } = journey.run;
    expect(journey.do('go-on').run).toMatchObject({ id, outcome: undefined, phase: { name: 'playing' } });
    expect(journey.chores()).toEqual(['go-on palace']);
    expect(journey.do('pause', 'go-on').where).toBe('title › palace:paused');
    expect(journey.do('play', 'won', 'go-on').run).toMatchObject({
      outcome: 'won',
      phase: { name: 'ended' },
    });
  });

  test('with no shrine there is no going on', () => {
    expect(lose(false).do('go-on').where).toBe('title › palace:ended');
  });

  test('a maze is tried again with its seed unless reshuffled, and an arcade game never is', () => {
    const keepsSeed = (journey: Journey, reshuffled: boolean) =>
      journey.run.seed === journey.do({ type: 'restart', reshuffled }).run.seed;
    expect(keepsSeed(lose(false), false)).toBe(true);
    expect(keepsSeed(lose(false), true)).toBe(false);
    expect(keepsSeed(lose(false, '?play=invaders'), false)).toBe(false);
  });
});

describe('a failure', () => {
  test('to load can be retried, or left for the menu', () => {
    const journey = new Journey().send({ type: 'open', level: { kind: 'palace' } });
    journey.send({ type: 'failed', failure, of: journey.run.id });
    expect(journey.where).toBe('title › error');
    expect(journey.do('retry').where).toBe('title › palace:ready');
  });

  test('of the title’s demo leaves a title that works', () => {
    const journey = new Journey();
    journey.send({ type: 'failed', failure, of: runsOf(journey.flow)[0].id }).send({ type: 'cancel' });
    expect([screenOf(journey.flow), runsOf(journey.flow)]).toEqual(['title', []]);
  });

  test('of a run that has been left says nothing', () => {
    const journey = playing();
    const { id } = journey.run;
    expect(journey.do('lost', 'restart', { type: 'failed', failure, of: id }).where).toBe(
      'title › arcade › arcade:playing',
    );
  });
});

test('a save restarts the served maze or its error, and interrupts nothing else', () => {
  const journey = new Journey('', 'mine.txt').do('play', 'saved');
  expect(journey.where).toBe('title › served:ready');
  expect(journey.do({ type: 'failed', failure, of: journey.run.id }, 'saved').where).toBe(
    'title › served:ready',
  );
  expect(journey.do('leave', 'edit', 'saved').where).toBe('title › workshop');
});

describe('the address', () => {
  const addressOf = (journey: Journey, from = '') =>
    addressesOf(journey.flow, new URL(SITE + from))
      .at(-1)!
      .slice(SITE.length);

  test.each([
    '',
    '?workshop',
    '?play=boss&mode=challenge&demo',
    '?play=labyrinth&mode=kennels',
    '?play=labyrinth&mode=daily',
    '#maze=1.abc',
  ])('“%s” leads back to itself', (address) =>
    expect(addressOf(new Journey(address), address)).toBe(address),
  );

  test('becomes the workshop’s once a shared maze is edited, and keeps the options', () => {
    const address = '?scale=0.5#maze=1.abc';
    expect(addressOf(new Journey(address).do('edit', DRAFT), address)).toBe('?workshop&scale=0.5');
  });

  test('that names no game says which there are, and leads on to the title', () => {
    const journey = new Journey('?play=tetris');
    expect(journey.flow.places[1]).toMatchObject({
      failure: {
        detail: {
          fr: '« play » peut valoir labyrinth, asteroids, invaders, boss, platformer, et non « tetris ».',
        },
      },
    });
    expect(journey.do('cancel').where).toBe('title');
  });
});

test('whatever happens, one run plays at most, none is lost unrecorded, and Back reaches the title', () => {
  const plain = ['play', 'pause', 'cancel', 'restart', 'leave', 'edit', 'retry', 'saved'] as const;
  const event = fc.oneof(
    fc.constantFrom<FlowEvent>(...plain.map((type) => ({ type })), CABINET, SETTINGS, DRAFT, INSIGHT),
    fc.constantFrom<FlowEvent>(
      { type: 'open', level: { kind: 'daily' } },
      { type: 'leave', isSure: true },
      { type: 'failed', failure },
    ),
    fc.integer({ min: -3, max: 3 }).map((steps): FlowEvent => ({ type: 'browse', steps })),
    fc.constantFrom('loaded', 'loaded', 'decided', 'finished', 'failed'),
  );
  fc.assert(
    fc.property(fc.array(event, { maxLength: 40, size: 'max' }), (events) => {
      const journey = new Journey('', 'mine.txt');
      const live = new Set(runsOf(journey.flow).map(({ id }) => id));
      const unrecorded = new Set<number>();
      for (const each of events) {
        const before = journey.flow;
        const { id = 0, level } = runsOf(before).at(-1) ?? {};
        journey.send(
          typeof each === 'object'
            ? each
            : ({ type: each, id, of: id, level, outcome: 'won', failure } as FlowEvent),
        );
        for (const { type, run } of choresBetween(before, journey.flow)) {
          if (type === 'load') live.add(run.id);
          if (type === 'record') unrecorded.delete(run.id);
          if (type === 'dispose')
            expect([live.delete(run.id), unrecorded.has(run.id)]).toEqual([true, false]);
        }
        const { places } = journey.flow;
        expect(live).toEqual(new Set(runsOf(journey.flow).map((run) => run.id)));
        for (const run of places.filter(isRun).filter(({ phase }) => phase.name === 'playing')) {
          expect(run).toBe(places.at(-1));
          unrecorded.add(run.id);
        }
      }
      for (let presses = 3 * journey.flow.places.length; presses > 0; presses--) journey.do('back');
      expect(journey.where).toBe('title');
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe('a replay', () => {
  const REPLAY: FlowEvent = { type: 'open', level: { kind: 'replay', name: 'run', file: new Blob() } };

  test.each(['cancel', 'leave', 'back'] as const)('stands on the result, to which %s comes back', (way) => {
    const journey = new Journey('?play=labyrinth').do('play', 'lost');
    journey.chores();
    expect(journey.do(REPLAY, REPLAY).where).toBe('title › palace:ended › replay:playing');
    expect(journey.do(way).where).toBe('title › palace:ended');
    expect(journey.chores()).toEqual(['load replay', 'dispose replay', 'load replay', 'dispose replay']);
  });

  test('that is dropped on a run leaves it paused', () => {
    expect(new Journey('?play=labyrinth').do('play', REPLAY, 'cancel').where).toBe('title › palace:paused');
  });
});
