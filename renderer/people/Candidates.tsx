import { Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Candidate } from '../../shared/people.ts';
import { ScoreBar } from '../components/ScoreBar.tsx';
import { useText } from '../hooks/text.ts';
import { PersonLine } from './PersonLine.tsx';

/** Whom a search found, and how close each is. */
export function Candidates({ candidates }: { candidates: Candidate[] }): ReactNode {
  const t = useText();
  return (
    <Stack gap="xs">
      {candidates.map(({ person: id, name, status, site, score, threshold }) => (
        <Paper key={`${site} ${id}`} withBorder p="sm">
          <SimpleGrid type="container" cols={{ base: 1, '620px': 2 }} verticalSpacing={4}>
            <div>
              <PersonLine person={{ id, name, status }} />
              <Text size="sm" c="dimmed">
                {t(`site.${site}`)}
              </Text>
            </div>
            <ScoreBar score={score} threshold={threshold} />
          </SimpleGrid>
        </Paper>
      ))}
    </Stack>
  );
}
